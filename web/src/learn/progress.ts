// The list of lessons in the order of the chosen route, and how many are done.
import { follow, numberOf } from "../../../src/course/route.js";
import { byId, element } from "../dom.js";
import { recall } from "../storage.js";
import { type Lesson, lessonNamed, lessons, routes, titleOf } from "./course.js";
import { passedLessons } from "./ticks.js";

const routeName = (): string => Object.keys(routes).find((name) => name === recall("route")) ?? "full";
const route = (): readonly number[] => routes[routeName()] ?? [];

for (const [name, numbers] of Object.entries(routes)) {
  const minutes = lessons.reduce(
    (sum, lesson) => sum + (numbers.includes(numberOf(lesson.id)) ? lesson.minutes : 0),
    0,
  );
  const label = `${name.charAt(0).toUpperCase()}${name.slice(1)} route, ${minutes} min`;
  byId("route").append(element("option", { value: name }, label));
}

const inOrder = (): Lesson[] =>
  follow(
    route(),
    lessons.map(({ id }) => id),
  ).flatMap((id) => lessonNamed(id) ?? []);

const isOnRoute = ({ id }: Lesson): boolean => route().includes(numberOf(id));

/** The lesson so many steps along the route. */
export function stepFrom(lesson: Lesson, steps: number): Lesson | undefined {
  const order = inOrder();
  return order[order.indexOf(lesson) + steps];
}

/** This lesson if the route has it, or else the route's first that is not done. */
export function joinRoute(lesson: Lesson): Lesson {
  const open = inOrder().find((each) => isOnRoute(each) && !passedLessons().includes(each.id));
  return isOnRoute(lesson) ? lesson : (open ?? lesson);
}

export function showProgress(current: Lesson): void {
  const isDone = ({ id }: Lesson): boolean => passedLessons().includes(id);
  const picker = byId<HTMLSelectElement>("lessons");
  // The options are changed in place, since the learner may have the list open.
  for (const [index, lesson] of inOrder().entries()) {
    const option = picker.options[index] ?? picker.appendChild(element("option"));
    Object.assign(option, { value: lesson.id, textContent: titleOf(lesson) + (isDone(lesson) ? " ✓" : "") });
  }
  picker.value = current.id;

  const counted = isOnRoute(current) ? lessons.filter(isOnRoute) : lessons;
  const done = counted.filter(isDone).length;
  Object.assign(byId("progress"), { max: counted.length, value: done });
  byId("progress-text").textContent = `${done} of ${counted.length} done`;
  byId<HTMLSelectElement>("route").value = routeName();
  byId<HTMLButtonElement>("previous").disabled = !stepFrom(current, -1);
  byId<HTMLButtonElement>("next").disabled = !stepFrom(current, 1);
}
