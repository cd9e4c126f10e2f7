/* A sheet that Aseprite merged from several files. It lists their slices in turn, with frames
 * counted within each file, and does not say which file a slice is from. */

#pragma once

#include "doc/codecs/aseprite/file.h"
#include "doc/image/frame.h"

typedef struct
{
  char *title;
  guint first, count; /* of its frames, among the sheet's */
  NfRect canvas;
} NfAsePart;

/* An array of NfAsePart. */
GArray *nf_ase_parts_new (void);

/* Takes the sheet's frames one by one. `name` may be NULL. */
void nf_ase_parts_add_frame (GArray *parts, const char *name, const NfFrame *frame);

/* Goes through the slices in order. */
typedef struct
{
  const GArray *parts;
  guint n_slices, n_done;
  guint current;     /* the part of the last slice */
  gboolean is_guess; /* another part would have suited that slice too */
} NfAsePlacer;

/* The sheet's frame for the next slice. */
guint nf_ase_placer_find_frame (NfAsePlacer *self, const NfAseSlice *slice);
