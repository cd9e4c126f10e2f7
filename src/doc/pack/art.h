/* One slice's pixels on their way to a page. */

#pragma once

#include "doc/image/image.h"
#include "doc/model/slice-ops.h"

typedef struct
{
  NfImage *image;
  NfSlice settings; /* complete and valid */
} NfArt;

void nf_art_clear (NfArt *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NfArt, nf_art_clear)

/* These look only at the pixels in the slice's rectangle. */
guint nf_art_hash (const NfArt *self);
gboolean nf_art_same_pixels (const NfArt *a, const NfArt *b);

/* Copies the pixels into `cell` of `page`, repeating the outermost ones `extrude` times. */
void nf_art_paint (const NfArt *self, NfImage *page, NfRect cell, int extrude);

/* An axis as its guides cut it: a border, spans with pins between them, and a border. So the
 * bands at odd indices are the spans. A border may be empty, and so may a lone span. */
typedef struct
{
  int count;
  int lengths[NF_MAX_TRACKS];
} NfCuts;

NfCuts nf_cuts_get (const NfSlice *slice, NfDirection direction);

/* Lays the bands out from 0, which sets the rectangle, the borders and the pins. */
void nf_cuts_set (NfSlice *slice, NfDirection direction, const NfCuts *cuts);
