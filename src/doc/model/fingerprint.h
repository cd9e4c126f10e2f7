/* What a slice of a plain sheet remembers of its pixels, so that they can be found again.
 * detect/moves.h takes fingerprints and looks for them. */

#pragma once

#include "doc/model/image-source.h"

typedef enum
{
  NF_PIXELS_IN_PLACE, /* or repainted there */
  NF_PIXELS_MOVED,
  NF_PIXELS_LOST, /* its rectangle is empty or another sprite's, and they are nowhere else */
} NfWhereabouts;

#define NF_UNKNOWN_PIXELS 1

typedef struct
{
  guint64 hash;   /* of all its pixels; 0 where there is no fingerprint */
  guint32 anchor; /* of a block that is rare among them; 0 where they are all alike */
  int anchor_x, anchor_y;
  int rank, copies; /* which it was, in reading order, of how many alike in the sheet */
  guint32 place;    /* see nf_fingerprint_place */

  /* What the last look at the sheet found. It is not saved. */
  NfWhereabouts whereabouts;
  int x, y;
} NfFingerprint;

/* A checksum of where the pixels were taken from. A fingerprint counts only while that agrees, so
 * that moving a rectangle, even in a text editor, is never mistaken for moved art. */
guint32 nf_fingerprint_place (const NfImageSource *source, NfRect rect);

char *nf_fingerprint_print (const NfFingerprint *self);
gboolean nf_fingerprint_parse (const char *text, NfFingerprint *self, GError **error);

gboolean nf_fingerprint_equal (const NfFingerprint *a, const NfFingerprint *b);
