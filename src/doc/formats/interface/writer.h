/* What a format's writer is given, and how it hands over its files. */

#pragma once

#include "doc/base/names.h"
#include "doc/files/file-set.h"
#include "doc/formats/interface/abilities.h"
#include "doc/model/project.h"

typedef struct
{
  char *file; /* its name in the export's folder */
  NfImage *image;
  const char *original; /* the document's own file, if this is all of it at its own size */
} NfExportImage;

typedef struct
{
  const char *name;
  NfSlice settings; /* what the target can draw, in the pixels of the exported image */
  guint image;      /* an index into the export's images */
} NfExportSlice;

typedef struct
{
  const NfFormat *format;
  NfProject *project;
  NfExportPreset *preset;
  char *stem;     /* legal in a file name */
  GArray *slices; /* of NfExportSlice; never empty */
  GArray *images; /* of NfExportImage */

  NfFileSet *output; /* the main file comes first */
  GPtrArray *losses; /* sentences: what the target cannot draw */
  GPtrArray *notes;  /* sentences: what else the user should know */
  char *usage;       /* the line or two that use the export in a game, or NULL */
} NfExport;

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

/* The slices' names, made legal and distinct. */
GPtrArray *nf_export_map_names (const NfExport *self, const NfNameStyle *style);

/* The slice's settings, for a target that counts rows from the bottom of the image. */
NfSlice nf_export_flip (const NfExport *self, const NfExportSlice *slice);

/* For each image, a GArray with the indices of its slices. */
GPtrArray *nf_export_group_slices (const NfExport *self);

/* The export's stem, for a target with rules of its own. */
char *nf_export_map_stem (const NfExport *self, const NfNameStyle *style);

/* The file `stem` + `suffix` in the export's folder. */
char *nf_export_path (const NfExport *self, const char *stem, const char *suffix);

/* Takes `text`. */
NfOutputFile *
nf_export_add_text (NfExport *self, const char *stem, const char *suffix, GString *text);

void
nf_export_add_image (NfExport *self, const char *stem, const char *suffix, const NfImage *image);

/* Adds each image as a plain PNG. */
void nf_export_add_images (NfExport *self);
