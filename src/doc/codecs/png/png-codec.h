/* PNG files, as stored: no gamma or profile is applied, and 16-bit samples keep their high byte. */

#pragma once

#include "doc/image/image.h"

gboolean nf_png_sniff (GBytes *bytes);
NfImage *nf_png_decode (GBytes *bytes, GError **error);

/* Whether it is an APNG of several frames. */
gboolean nf_png_is_animated (GBytes *bytes);

/* The body of the first chunk of this four-letter type, within `bytes`, or NULL. */
const guint8 *nf_png_find_chunk (GBytes *bytes, const char *type, gsize *length);

/* See NfImage.file_crc. */
guint32 nf_png_crc (GBytes *bytes);

/* The same image always gives the same bytes. The first marks the file as made by Ninefold; the
 * second is for the user's own art, which must never pass for an export. */
GBytes *nf_png_encode (const NfImage *image);
GBytes *nf_png_encode_art (const NfImage *image);

/* Whether nf_png_encode wrote the file. */
gboolean nf_png_is_ours (GBytes *bytes);
