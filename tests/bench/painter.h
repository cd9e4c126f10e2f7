/* How another library draws a nine-slice in software. */

#pragma once

#include <glib.h>

#include "ninefold.h"

G_BEGIN_DECLS

/* A square sheet drawn over the whole of an opaque screen. */
typedef struct
{
  NfBitmap screen;
  NfBitmap straight, premultiplied; /* the same art, for whichever a library is faster with */
  int border, scale;
  bool tiled, filtered;
  bool blended; /* art that is not blended is all opaque */
} Job;

typedef struct
{
  const char *name;
  const char *(*get_version) (void);
  gpointer (*prepare) (const Job *job); /* all that a game would do once, which is not timed */
  void (*draw) (gpointer state);
  GDestroyNotify finish;
} Painter;

extern const Painter painter_cairo, painter_qt;
extern const Painter painter_sdl3_surface, painter_sdl3_renderer;

static inline NfSlice
job_get_slice (const Job *job)
{
  NfSlice slice = { { 0, 0, job->straight.width, job->straight.height },
                    { job->border, job->border, job->border, job->border } };

  slice.fill.x = slice.fill.y = job->tiled ? NF_TILE : NF_STRETCH;
  slice.filter = job->filtered ? NF_LINEAR : NF_NEAREST;
  slice.scale = job->scale;
  return slice;
}

/* Where a piece comes from and goes to, for libraries that draw one at a time. */
static inline void
job_get_piece (const Job *job, int piece, NfRect *source, NfRect *target)
{
  const int border = job->border * job->scale;
  const NfSlice slice = job_get_slice (job);
  const NfSlice drawn = { { 0, 0, job->screen.width, job->screen.height },
                          { border, border, border, border } };

  *source = nf_piece_rect (&slice, (NfPiece) piece);
  *target = nf_piece_rect (&drawn, (NfPiece) piece);
}

G_END_DECLS
