/* The columns or the rows of a rectangle, laid out so that any two compare quickly. */

#pragma once

#include "doc/image/measure.h"

/* A line holds one premultiplied pixel for each place across it where the art changes, and a
 * sample of those places in very large art. */
typedef struct
{
  int count;
  int depth;   /* pixels in a line */
  int stride;  /* `depth`, padded with transparent pixels */
  int breadth; /* of the art, across the lines */
  NfBand core; /* the pixels that lie about half way across */
  NfColor *pixels;
  guint8 *steps; /* from each line to the next */
} NfLines;

NfLines *nf_lines_new (const NfImage *image, NfRect rect, NfDirection along);
void nf_lines_free (NfLines *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfLines, nf_lines_free)

static inline const NfColor *
nf_lines_at (const NfLines *self, int line)
{
  return self->pixels + (size_t) line * self->stride;
}

int nf_lines_difference (const NfLines *self, int a, int b);
int nf_lines_alpha_difference (const NfLines *self, int a, int b);
int nf_lines_core_difference (const NfLines *self, int a, int b);

/* The largest alpha in `line`. */
int nf_lines_opacity (const NfLines *self, int line);

/* The largest step between two neighbours in `band`. */
int nf_lines_contrast (const NfLines *self, NfBand band);
