/* The columns or the rows of a rectangle, laid out so that any two compare quickly. */

#pragma once

#include "doc/image/measure.h"

#define NF_MAX_DEPTH 256 /* bounds the work for each line, however large the art */

/* A line holds one premultiplied pixel for each place across it where the art changes, and a
 * sample of those places in very large art. */
typedef struct
{
  int count, depth;             /* of lines, and of pixels in each */
  int stride;                   /* `depth`, padded with transparent pixels */
  guint8 *steps;                /* the difference from each line to the next */
  guint8 *opacities;            /* the largest alpha in each line */
  int places[NF_MAX_DEPTH + 1]; /* where each pixel of a line starts, and where the last ends */
  NfColor pixels[];
} NfLines;

/* How the colours move along a band, where they move at all. */
typedef struct
{
  int range;      /* the largest, at any place */
  float turns;    /* how many times they cover their range: 1 in a gradient, and at most 8 */
  float progress; /* the share of it that lies between the first line and the last */
} NfMotion;

/* Where two lines differ, and by how much. */
typedef struct
{
  float spread; /* as a share of what is inked; 1 against the outside */
  float depth;  /* from 0 where it reaches a side, to 1 at the centre */
  int mean;     /* along the whole line */
  int gain;     /* of alpha, added up */
} NfPatch;

NfLines *nf_lines_new (const NfImage *image, NfRect rect, NfDirection along);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfLines, g_free)

static inline const NfColor *
nf_lines_at (const NfLines *self, int line)
{
  return self->pixels + (size_t) line * self->stride;
}

/* The largest difference between two lines, and the largest step within `band`. */
int nf_lines_difference (const NfLines *self, int a, int b);
int nf_lines_contrast (const NfLines *self, NfBand band);

/* `a` may be before the first line, and `b` after the last. */
NfPatch nf_lines_compare (const NfLines *self, int a, int b);

/* The lines around `line` with no step between them that is over `tolerance`. */
NfBand nf_lines_find_smooth (const NfLines *self, int line, int tolerance);

/* With `novelty`, also raises it to how far each line goes beyond the colours of `band`. */
NfMotion nf_lines_follow (const NfLines *self, NfBand band, guint8 *novelty);
