/* Image files, of every type that a slice may name as its image. */

#pragma once

#include "doc/image/image.h"

/* A type of file that gives one picture. */
typedef struct
{
  gboolean (*sniff) (GBytes *bytes);
  NfImage *(*decode) (GBytes *bytes, GError **error);
  gboolean (*is_animated) (GBytes *bytes); /* only its first frame is decoded; may be NULL */
} NfCodec;

/* NULL for an Aseprite file, and for one that is no image. */
const NfCodec *nf_codec_find (GBytes *bytes);

/* A file that has been read and parsed, but not decoded. It never changes. */
typedef struct NfImageFile NfImageFile;

/* The errors of both name the file. */
NfImageFile *nf_image_file_open (const char *path, GError **error);
NfImage *nf_image_file_decode (const NfImageFile *self, int frame, GError **error);

int nf_image_file_count_frames (const NfImageFile *self);

NfImageFile *nf_image_file_ref (NfImageFile *self);
void nf_image_file_unref (NfImageFile *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfImageFile, nf_image_file_unref)

/* Whether the name is that of such a file. */
gboolean nf_is_image_name (const char *path);

/* Says that a file is of no type that opens, and returns FALSE. `bytes` may be NULL, and `suffixes`
 * lists the types that do. */
gboolean nf_fail_file_type (GError **error, const char *path, GBytes *bytes, const char *suffixes);
