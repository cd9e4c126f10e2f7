/* Turns files of any format that Ninefold reads into one project. */

#pragma once

#include <gio/gio.h>

#include "doc/detect/detect.h"
#include "doc/model/project.h"

/* Which files may fail, and become a note, so long as another opens. */
typedef enum
{
  NF_TOLERATE_NONE,
  NF_TOLERATE_IN_FOLDERS,
  NF_TOLERATE_ANY,
} NfTolerance;

/* Zero is the default for every field. */
typedef struct
{
  const NfInsets *border;  /* replaces the borders of every slice, and nothing is detected */
  NfFill fill;             /* replaces the fill of every slice */
  const NfSplit *split;    /* cuts each plain image into sprites */
  const char *only;        /* the caller will use just this slice, so no other is worked on */
  gboolean skip_detection; /* slices that come without borders are left so */
  gboolean skip_following; /* a document is left as it was saved */
  gboolean skip_linked;    /* leave out the files that a file only refers to, as a theme may */
  NfTolerance tolerance;
  NfImageCache *cache; /* to share */
  GCancellable *cancellable;
} NfOpenOptions;

static inline gboolean
nf_open_options_want (const NfOpenOptions *self, const NfSliceEntry *slice)
{
  return self->only == NULL || g_str_equal (self->only, slice->name);
}

/* `paths` ends with NULL. A folder stands for the art below it. `options` may be NULL. */
NfProject *nf_open (const char *const *paths, const NfOpenOptions *options, GError **error);

/* A project of one image that has no file, with its borders detected. */
NfProject *nf_open_image (const char *name, const NfImage *image);
