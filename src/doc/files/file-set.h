/* A set of files that is written whole or not at all. */

#pragma once

#include "doc/image/image.h"

typedef struct
{
  char *path;
  GBytes *bytes;       /* the contents, or else… */
  NfImage *image;      /* …pixels, which become a PNG only if the file needs writing */
  gboolean may_update; /* it may replace an input, because it keeps all else in it */
  gboolean spares_art; /* it may replace only a PNG that Ninefold wrote */
} NfOutputFile;

typedef struct
{
  GPtrArray *files; /* of NfOutputFile */
} NfFileSet;

NfFileSet *nf_file_set_new (void);
void nf_file_set_free (NfFileSet *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfFileSet, nf_file_set_free)

NfOutputFile *nf_file_set_add_bytes (NfFileSet *self, const char *path, GBytes *bytes);
NfOutputFile *nf_file_set_add_image (NfFileSet *self, const char *path, const NfImage *image);

/* Takes `text`. */
NfOutputFile *nf_file_set_add_text (NfFileSet *self, const char *path, GString *text);

/* Whether the file at its path already holds the same bytes, or the same pixels. */
gboolean nf_output_file_is_current (const NfOutputFile *file);

/* Writes every file that is not current, creating folders as needed. Links and permissions are
 * kept. Refuses to replace any of the paths in `inputs`, however it is spelled or linked. */
gboolean nf_file_set_commit (const NfFileSet *self, const GPtrArray *inputs, GError **error);
