// Floating point: planets around a star, stepped by leapfrog.
#include "workload.h"
#include <math.h>

typedef struct { double position[3], velocity[3], mass; } Body;

static void step(Body *bodies, int count, double time) {
  for (Body *a = bodies; a < bodies + count; a++)
    for (Body *b = a + 1; b < bodies + count; b++) {
      double gap[3], squared = 0;
      for (int axis = 0; axis < 3; axis++) {
        gap[axis] = b->position[axis] - a->position[axis];
        squared += gap[axis] * gap[axis];
      }
      double pull = time / (squared * sqrt(squared));
      for (int axis = 0; axis < 3; axis++) {
        a->velocity[axis] += gap[axis] * pull * b->mass;
        b->velocity[axis] -= gap[axis] * pull * a->mass;
      }
    }
  for (Body *a = bodies; a < bodies + count; a++)
    for (int axis = 0; axis < 3; axis++)
      a->position[axis] += a->velocity[axis] * time;
}

static unsigned work(void) {
  Body bodies[9] = {{.mass = 1}};
  for (int index = 1; index < COUNT(bodies); index++) {
    double radius = index + nextRandom() % 100 / 1000.0;
    bodies[index] = (Body){{radius, 0, 0.01}, {0, 1 / sqrt(radius), 0}, 1e-6};
  }
  for (int tick = 0; tick < 25000; tick++)
    step(bodies, COUNT(bodies), 0.001);
  // The last digits depend on whether multiplications and additions were fused.
  return (int)(bodies[1].position[0] * 1e4) + (int)(bodies[8].position[1] * 1e4);
}
