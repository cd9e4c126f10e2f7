/* A set of files that is written whole or not at all. */

#pragma once

#include "doc/image/image.h"

typedef struct
{
  char *path;
  GBytes *bytes;       /* the contents, or else… */
  NfImage *image;      /* …pixels, which become a PNG only if the file needs writing */
  gboolean may_update; /* it may replace an input, because it keeps all else in it */
  gboolean is_changed; /* the caller has found that it is neither current nor an input */
  gboolean is_removal; /* it has no contents, and is to go */

  /* For an export's record and its policy. */
  char *source;   /* what it is made from, where that is not all of the slices */
  char *obstacle; /* why the file that is there could not be updated */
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

NfOutputFile *nf_file_set_add_removal (NfFileSet *self, const char *path);

/* Whether `old` is the same bytes, or for an image the same pixels. */
gboolean nf_output_file_matches (const NfOutputFile *file, GBytes *old);

/* The same for what is at its path. */
gboolean nf_output_file_is_current (const NfOutputFile *file);

/* What is the same for every name of one file, or NULL where there is no such file. */
char *nf_file_id (const char *path);

/* A set of files, in which any name of one finds it. */
GHashTable *nf_file_ids_new (const GPtrArray *paths);
void nf_file_ids_add (GHashTable *ids, const GPtrArray *paths);
gboolean nf_file_ids_contain (GHashTable *ids, const char *path);

/* Fails where `file` would replace one of them. */
gboolean
nf_output_file_check_inputs (const NfOutputFile *file, GHashTable *input_ids, GError **error);

gboolean nf_is_same_file (const char *a, const char *b);

/* Writes every file that is not current, creating folders as needed. Links and permissions are
 * kept. Refuses to replace any of the paths in `inputs`, however it is spelled or linked. */
gboolean nf_file_set_commit (const NfFileSet *self, const GPtrArray *inputs, GError **error);
