/* Hashes of rectangles of pixels, and a search for many of them at once. Clear pixels are all
 * alike, and a clear rectangle has the hash 0. The hashes are saved, so they must never change. */

#pragma once

#include "doc/model/fingerprint.h"

guint64 nf_hash_pixels (const NfImage *image, NfRect rect);

/* Sets the hash and the anchor. */
void nf_fingerprint_take (NfFingerprint *self, const NfImage *image, NfRect rect);

/* Pixels to look for. */
typedef struct
{
  NfFingerprint print;
  NfSize size;
  GArray *found; /* of NfRect, in reading order */
} NfPattern;

/* Fills in where each of an array of distinct patterns occurs. One with no anchor is not looked
 * for. It takes time in proportion to the pixels: where art repeats so much that it would not, it
 * gives up and returns FALSE. */
gboolean nf_find_patterns (const NfImage *image, const GPtrArray *patterns);

/* For a table of patterns. */
guint nf_pattern_hash (gconstpointer pattern);
gboolean nf_pattern_equal (gconstpointer first, gconstpointer second);
