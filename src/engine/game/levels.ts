/** Each level's size. */
export interface Levels {
  easy: [width: 5, height: 5, mines: 3];
  beginner: [width: 9, height: 9, mines: 10];
  normal: Levels["beginner"];
  intermediate: [width: 16, height: 16, mines: 40];
  hard: Levels["intermediate"];
  expert: [width: 30, height: 16, mines: 99];
}

export type LevelNames = "easy, beginner, intermediate or expert";
