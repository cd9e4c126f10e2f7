/* What a format's reader is given, and how it hands over what it finds. */

#pragma once

#include "doc/base/json.h"
#include "doc/formats/interface/region.h"
#include "doc/model/project.h"

typedef struct NfFormat NfFormat;

/* A file, parsed as far as its format's syntax goes. */
typedef struct
{
  const NfFormat *format;
  char *path, *folder; /* absolute */
  GBytes *bytes;
  const char *text;
  cJSON *json;
} NfInput;

void nf_input_free (NfInput *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfInput, nf_input_free)

/* One file being read. The caller puts the file's name before a reader's errors. */
typedef struct
{
  const NfInput *input;
  NfProject *project;     /* what this file holds */
  GPtrArray *borderless;  /* those of its slices whose borders are to be detected */
  GPtrArray *linked;      /* paths of files whose slices come too, each tied to its own file */
  GArray *regions;        /* if not NULL, an atlas adds an NfRegion for each slice */
  GPtrArray *losses;      /* if not NULL, gets a copy of each note that is a loss */
  gboolean wants_widgets; /* also those that other files make of its slices */

  GHashTable *lost;      /* the set of those notes */
  GHashTable *subjects;  /* message → the slices that it concerns; NULL to drop such notes */
  gint64 rebuilt_pixels; /* in images made so far from frames and layers */
} NfImport;

/* Runs the reader of the input's format. */
gboolean nf_import_read (NfImport *self, GError **error);

typedef enum
{
  NF_BORDERS_GIVEN,
  NF_BORDERS_UNKNOWN, /* to be detected, but see NfFormat.marks_every_frame */
  NF_BORDERS_NONE,    /* the slice is plain */
} NfBorders;

/* Adds a slice from another tool's file, reading its image if need be. A rectangle of all zeros
 * means the whole image. Numbers that overrun are cut down and reported. */
gboolean nf_import_add (NfImport *self,
                        const char *name,
                        const NfImageSource *source,
                        const NfSlice *settings,
                        NfBorders borders,
                        GError **error);

/* The same for tools that let a rectangle reach outside its image: it is cut down, or the slice is
 * left out if nothing remains, and either is reported. Here the rectangle is always given. */
gboolean nf_import_add_clipped (NfImport *self,
                                const char *name,
                                const NfImageSource *source,
                                const NfSlice *settings,
                                NfBorders borders,
                                GError **error);

/* Adds a widget, for the reader to fill in. A part is the id of a slice of this file, or a link to
 * the slice `name` of the file `path`; a NULL name is its first. One that ends up without a
 * required part is left out. */
NfWidgetEntry *nf_import_add_widget (NfImport *self, const char *name, NfWidgetKind kind);
void nf_import_link_part (
  NfImport *self, NfWidgetEntry *widget, NfWidgetPart part, const char *path, const char *name);

/* The text of a file that the input refers to. Errors name it. */
char *nf_read_text_file (const char *path, GError **error);

/* The image at `path` as an engine or packer measures it: a nine-patch keeps its frame. */
NfImageSource *nf_import_texture (const char *path);

/* Fails once the file's turned and trimmed frames, with this one, would take too much memory. */
gboolean nf_import_count_rebuilt (NfImport *self, const NfFrame *frame, GError **error);

/* Whether `rect` has no pixels, in which case its slice is reported as left out. */
gboolean nf_import_skip_empty (NfImport *self, const char *name, NfRect rect);

/* The nearest whole number of pixels to `length`. A fraction is reported. */
int nf_import_round (NfImport *self, const char *name, double length);

/* `scale` where it is whole or below 1, or else 0, which is reported. */
float nf_import_scale (NfImport *self, const char *name, double scale);

/* Tells the user of something that was corrected or assumed. The file's name is put before it. */
void nf_import_note (NfImport *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* The same about the slice `name`, in one note for all that get this `message`. A NULL name means
 * the whole file. */
void nf_import_correct (NfImport *self, const char *name, const char *message);

/* The same for something that was left out: a loss, for which a strict export fails. */
void nf_import_lose (NfImport *self, const char *name, const char *message);
