// Stands in for the system's steps, as the next format might have them.
export const STEPS = [
  {
    to: 3,
    actor(system) {
      if (system.speed === "unconvertible") throw new Error("The test's step refuses this actor.");
      if ("speed" in system) system.move = { ...system.move, feet: system.speed };
      delete system.speed;
    },
    item(system) {
      if ("price" in system) system.cost = system.price;
      delete system.price;
    },
  },
];
