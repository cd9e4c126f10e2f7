/* What a format's writer is given, and how it hands over its files. */

#pragma once

#include "doc/base/names.h"
#include "doc/files/file-set.h"
#include "doc/files/ownership.h"
#include "doc/formats/interface/abilities.h"
#include "doc/formats/interface/region.h"
#include "doc/model/widget-art.h"

typedef struct
{
  char *file; /* from the export's folder; only one that is used in place may be in another */
  NfImage *image;
  const char *original; /* the document's own file, if this is all of it at its own size */
  gboolean is_in_place; /* the engine is to use the original where it is */
  char *source;         /* what it is made from, for the record */
} NfExportImage;

typedef struct
{
  const char *name;
  NfSlice settings; /* what the target can draw, in the pixels of the exported image */
  guint image;      /* an index into the export's images */
  NfSlice wanted;   /* as the document has it */
  char *source;     /* its image and rectangle there, for the record */
  gboolean plain;   /* it is to be the engine's ordinary sprite */

  /* For an atlas. */
  NfFrame frame;     /* how it lies on its image */
  char *origin_name; /* where it came from this format, and has not been renamed; or NULL */
  int origin_index;
} NfExportSlice;

typedef struct
{
  const NfWidgetArt *art;    /* as the document has it */
  NfWidget widget;           /* complete, with what the target can express of it, as exported */
  int slices[NF_PART_COUNT]; /* indices into the export's slices; -1 if none, or put back in an
                                atlas */
  guint flat_focus;    /* the id of a slice made to stand for its focus, or 0: see export-focus.h */
  gboolean is_default; /* the first of its kind, or the first that is upright */
  float scale;         /* the engine's pixels to one of the document's */
} NfExportWidget;

/* That slice has the names of the focus and the normal part, with this between them. */
#define NF_FLAT_FOCUS_JOINT "+"

typedef struct
{
  char *file;     /* from the export's folder; NULL where there is no font to export */
  GBytes *bytes;  /* NULL where it is used in place */
  int size;       /* in the pixels of the exported art */
  int shown_size; /* in the engine's pixels */
} NfExportFont;

typedef struct
{
  const NfFormat *format;
  NfProject *project;
  NfExportPreset *preset;
  char *stem;      /* legal in a file name */
  GArray *slices;  /* of NfExportSlice; for a writer, empty only if all went back into an atlas */
  GArray *images;  /* of NfExportImage */
  GArray *widgets; /* of NfExportWidget; empty where the export is to write no theme */
  GPtrArray *widget_arts;
  NfExportFont font;

  GPtrArray *records;     /* those in the folder */
  NfExportRecord *record; /* the one that this export will leave */
  GHashTable
    *pending; /* path → NfOutputFile that an earlier export of the same run writes; or NULL */
  GHashTable *input_ids;
  gboolean is_from_editor; /* where the user has seen the detected borders */

  NfFileSet *output;        /* the main file comes first */
  GPtrArray *losses;        /* sentences: what the target cannot draw */
  GPtrArray *notes;         /* sentences: what else the user should know */
  GPtrArray *removed_parts; /* phrases: what goes from a file that stays */
  char *usage;              /* the line or two that use the export in a game, or NULL */
} NfExport;

/* An array that owns its NfExportImage elements. */
GArray *nf_export_images_new (void);

static inline const NfExportSlice *
nf_export_slice (const NfExport *self, guint index)
{
  return &g_array_index (self->slices, NfExportSlice, index);
}

static inline const NfExportImage *
nf_export_image (const NfExport *self, guint index)
{
  return &g_array_index (self->images, NfExportImage, index);
}

static inline const NfExportImage *
nf_export_image_of (const NfExport *self, guint slice_index)
{
  return nf_export_image (self, nf_export_slice (self, slice_index)->image);
}

static inline const NfExportWidget *
nf_export_widget (const NfExport *self, guint index)
{
  return &g_array_index (self->widgets, NfExportWidget, index);
}

/* The index of the slice that shows for `part`, a missing state included; or -1. */
int nf_export_widget_find_slice (const NfExportWidget *widget, NfWidgetPart part);

/* The slices' names, made legal and distinct; and the widgets'. */
GPtrArray *nf_export_map_names (const NfExport *self, const NfNameStyle *style);
GPtrArray *nf_export_map_widget_names (const NfExport *self, const NfNameStyle *style);

/* Adds a note; and gives the first few of `names`, as a list for one. */
void nf_export_note (NfExport *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
char *nf_export_list_names (const GPtrArray *names);

/* Takes `sentence`, which is a loss, or only a note where `widget` was inferred. */
void nf_export_lose (NfExport *self, const NfWidgetEntry *widget, char *sentence);

/* The slice's settings, for a target that counts rows from the bottom of the image. */
NfSlice nf_export_flip (const NfExport *self, const NfExportSlice *slice);

/* For each image, a GArray with the indices of its slices. */
GPtrArray *nf_export_group_slices (const NfExport *self);

/* The export's stem, for a target with rules of its own. */
char *nf_export_map_stem (const NfExport *self, const NfNameStyle *style);

/* The file `stem` + `suffix` in the export's folder. */
char *nf_export_path (const NfExport *self, const char *stem, const char *suffix);

/* `file` as Bevy and libGDX name it: from the game's `assets` folder, if it is in one. */
char *nf_export_asset_path (const NfExport *self, const char *file);

/* Takes `text`. */
NfOutputFile *
nf_export_add_text (NfExport *self, const char *stem, const char *suffix, GString *text);

NfOutputFile *
nf_export_add_image (NfExport *self, const char *stem, const char *suffix, const NfImage *image);

/* `path` relative to `folder`, or NULL where it is not in or below that. Linked folders count as
 * where they lead. */
char *nf_find_path_below (const char *folder, const char *path);

/* What is at `path`, or will be once earlier exports of the run are written; or NULL. */
GBytes *nf_export_read (const NfExport *self, const char *path);

/* Says that `file` is made from one slice alone, and returns it. */
NfOutputFile *nf_export_tie_to_slice (const NfExport *self, NfOutputFile *file, guint index);

/* What `source` is, as a record says it. */
char *nf_export_describe_source (const NfExport *self, const NfImageSource *source);

/* Adds one of the export's images as a plain PNG, unless it is used in place; or all of them. */
void nf_export_add_own_image (NfExport *self, guint index);
void nf_export_add_images (NfExport *self);

/* Adds the font, if there is one and it is not used in place. */
void nf_export_add_font (NfExport *self);
