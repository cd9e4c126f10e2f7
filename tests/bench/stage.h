/* The sizes that the core is timed at, and the pixels for each. */

#pragma once

#include "bench/art.h"
#include "bench/painter.h"

typedef struct
{
  int side, border; /* of the source */
  NfSize target;
  int scale;
} Shape;

typedef struct
{
  Job job;
  GPtrArray *images;
} Stage;

Stage stage_new (const Shape *shape, ArtKind kind);
void stage_clear (Stage *stage);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Stage, stage_clear)

/* The same picture on the same screen, from art that is already at the job's scale. */
Job stage_enlarge (Stage *stage);

gsize stage_get_screen_size (const Stage *stage);

/* Makes the screen opaque white, which is also the fastest that memory can be filled. */
void stage_wipe (gpointer stage);

char *shape_describe (const Shape *shape);
