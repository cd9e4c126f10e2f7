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
} NfOutput;

NfOutput *nf_output_new (void);
void nf_output_free (NfOutput *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfOutput, nf_output_free)

NfOutputFile *nf_output_add_bytes (NfOutput *self, const char *path, GBytes *bytes);
NfOutputFile *nf_output_add_image (NfOutput *self, const char *path, const NfImage *image);

/* Takes `text`. */
NfOutputFile *nf_output_add_text (NfOutput *self, const char *path, GString *text);

/* Whether the file at its path already holds the same bytes, or the same pixels. */
gboolean nf_output_file_is_current (const NfOutputFile *file);

/* Writes every file that is not current, creating folders as needed. Links and permissions are
 * kept. Refuses to replace any of the paths in `inputs`, however it is spelled or linked. */
gboolean nf_output_commit (const NfOutput *self, const GPtrArray *inputs, GError **error);
