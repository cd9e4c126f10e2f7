/* Splitting slices along a straight line. Units are image pixels. */

#pragma once

#include <gio/gio.h>

#include "doc/editing/drag.h"

typedef struct
{
  NfDirection direction; /* NF_ACROSS parts left from right */
  int position;          /* the first column or row after the cut */
  NfBand span;           /* how far the line runs */
} NfCut;

/* The upright or level line that is nearest to a stroke. */
NfCut nf_cut_from_stroke (NfPoint from, NfPoint to);

/* A line through all of `rect`, which `image` must contain: where the least art is cut, and of such
 * places the nearest to the middle. */
NfCut nf_cut_suggest (const NfImage *image, NfRect rect, NfDirection direction);

/* The line as a rectangle with no width, or no height. */
NfRect nf_cut_get_line (NfCut cut);

/* Splits each slice of the current image that the line crosses for over half of its length, and
 * that has art on both sides. The parts are trimmed, detected and added to `selection`. Returns
 * the project's new slices, or NULL where there is no such slice or no room. It may be slow. */
GPtrArray *nf_cut_slices (const NfProject *project,
                          const NfResolved *current,
                          NfCut cut,
                          NfSelection *selection,
                          GCancellable *cancellable);
