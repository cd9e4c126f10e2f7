/* Prints the most stack that nf_draw takes, and then the most that the other calls do. test-header
 * compiles this at each optimisation level. */

#define _POSIX_C_SOURCE 200809L
#define NINEFOLD_IMPLEMENTATION
#include "ninefold.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

#define STACK_SIZE ((size_t) 1 << 20)
#define PAINT 0xa5
#define SIDE 100

static NfSlice slice = { { 0, 0, 30, 30 }, { 2, 7, 9, 7 }, .pins.x = { 1, { { 9, 11 } } } };
static uint8_t art[30 * 30 * 4], pixels[SIDE * SIDE * 4];
static const NfRect target = { 0, 0, SIDE, SIDE };

static void
vary_slice (int i)
{
  slice.fill.x = slice.fill.left = (NfFill) (i % 5);
  slice.filter = (NfFilter) (i / 5 % 3);
  slice.hide = i / 15 % 2 ? NF_HIDE (NF_MIDDLE) : 0;
}

/* Calls through pointers are not inlined, so none of their stack is counted as the thread's own. */
static void *
draw (void *data)
{
  __typeof__ (&nf_draw) volatile call = nf_draw;

  for (int i = 0; i < 180; i++)
    {
      vary_slice (i);
      for (size_t at = 0; at < sizeof pixels; at++)
        pixels[at] = art[at % sizeof art] = (uint8_t) (at * 37 / 3);
      call (&(NfBitmap){ pixels, SIDE, SIDE }, target, &(NfBitmap){ art, 30, 30 }, &slice,
            &(NfDrawOptions){ 0, (NfBlend) (i / 30 % 3), { 9, 9, 9, 200 }, i >= 90 });
    }
  return data;
}

static bool
visit (const NfQuad *quad, void *data)
{
  return true;
}

static void *
lay_out (void *data)
{
  static NfQuad quads[4096];
  static NfVertex vertices[4 * 4096];
  __typeof__ (&nf_layout) volatile layout = nf_layout;
  __typeof__ (&nf_mesh) volatile mesh = nf_mesh;
  __typeof__ (&nf_visit_quads) volatile visit_quads = nf_visit_quads;

  for (int i = 0; i < 30; i++)
    {
      vary_slice (i);
      layout (&slice, target, 0, quads, 4096);
      mesh (&slice, target, 0, &(NfMesh){ vertices, NULL, 4096 });
      visit_quads (&slice, target, 0, NULL, visit, NULL);
    }
  return data;
}

static void *
do_nothing (void *data)
{
  return data;
}

/* Runs `job` on a painted stack, and sees how far down the paint is gone. */
static size_t
measure (void *(*job) (void *) )
{
  void *stack;
  pthread_attr_t attributes;
  pthread_t thread;
  size_t untouched = 0;

  if (posix_memalign (&stack, 1 << 16, STACK_SIZE) != 0)
    abort ();
  memset (stack, PAINT, STACK_SIZE);
  if (pthread_attr_init (&attributes) != 0 ||
      pthread_attr_setstack (&attributes, stack, STACK_SIZE) != 0 ||
      pthread_create (&thread, &attributes, job, NULL) != 0 || pthread_join (thread, NULL) != 0)
    abort ();
  while (((const uint8_t *) stack)[untouched] == PAINT)
    untouched++;
  free (stack);
  return STACK_SIZE - untouched;
}

int
main (void)
{
  const size_t own = measure (do_nothing);

  printf ("%zu %zu", measure (draw) - own, measure (lay_out) - own);
  return 0;
}
