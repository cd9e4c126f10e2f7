/* A picture for an engine to draw: many exported slices side by side, at several sizes.
 *
 * The art is noise in which every colour says where it came from. The engine reads `cases.tsv`,
 * whose columns are the export's folder, the slice's handle (percent-encoded), x, y, width, height
 * and scale, and draws on a black ground of STAGE_WIDTH by STAGE_HEIGHT. */

#pragma once

#include "support/support.h"

#define STAGE_WIDTH 1536
#define STAGE_HEIGHT 1024

typedef struct
{
  const char *folder; /* holds the export of `folder`.nine.json */
  const char *name;
  const char *handle; /* what the engine knows the slice by */
  NfSlice slice;
  float scale;
  NfRect place;
} StageCase;

typedef struct
{
  const char *target;
  GArray *cases; /* of StageCase */
  NfRect shelf;  /* the row that is being filled */
} Stage;

/* An empty stage, and `sheet.png`. Both live until the test ends. */
Stage *stage_new (const char *target);

/* Finds the case a place for its size, unless the stage is full. */
gboolean stage_add (Stage *self, StageCase item);
void stage_write_cases (const Stage *self);

/* A stage with slices of every kind, exported at their own scales and with `--scale 2`.
 *
 * The group in `handle_pattern` finds each slice's handle, in the export's first file or, where
 * `in_paths`, in the list of its files. With no pattern, the handle is the name. */
Stage *stage_new_standard (const char *target, const char *handle_pattern, gboolean in_paths);

/* The source pixel that a colour of the art stands for. FALSE for the ground, or a blend. */
gboolean stage_locate (NfColor color, int position[2]);

/* Copies a file of tests/engines/fixtures into the test's folder. */
void stage_copy_fixture (const char *name, const char *as);

/* Runs a program with a home and a display of its own, and software OpenGL. It must succeed. */
#define stage_run(...) stage_run_argv ((const char *const[]){ __VA_ARGS__, NULL })

const char *stage_run_argv (const char *const *argv);

/* For each fill, by how many source pixels the engine may miss. Sampling ties are free. */
typedef struct
{
  int stretch, tile, round;
  int shrunk; /* for any fill, where borders shrink to fractions of a pixel */
} StageBounds;

/* Compares each case in `picture` with `render --as`, except where it states a rule that it does
 * not draw. */
void stage_compare (const Stage *self, const char *picture, StageBounds bounds);
