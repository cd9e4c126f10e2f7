/* One export as a document remembers it. A preset never changes once it is shared. */

#pragma once

#include <glib.h>

typedef struct
{
  gboolean shrink;
  gboolean power_of_two;
  int extrude;
  int max_size;
  int mips;
  gboolean mixes_colors; /* art of different colour spaces may share a page */
} NfPackOptions;

#define NF_PACK_DEFAULTS ((NfPackOptions){ .extrude = 1, .max_size = 4096 })
#define NF_MAX_EXTRUDE 64
#define NF_MAX_MIPS 14

typedef struct
{
  char *target;
  char *folder; /* absolute */
  int scale;    /* 0 leaves each slice its own */
  gboolean strict;
  gboolean embed;
  gboolean pack;
  NfPackOptions packing;
  GRefString *unknown; /* JSON of the keys that this version does not know, or NULL */
} NfExportPreset;

NfExportPreset *nf_export_preset_new (const char *target, const char *folder);
NfExportPreset *nf_export_preset_copy (const NfExportPreset *self);
NfExportPreset *nf_export_preset_ref (const NfExportPreset *self);
void nf_export_preset_unref (NfExportPreset *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfExportPreset, nf_export_preset_unref)

/* Whether both write the same target into the same folder. */
gboolean nf_export_preset_same_place (const NfExportPreset *a, const NfExportPreset *b);

/* Arrays that own their presets. */
GPtrArray *nf_export_presets_new (void);
gboolean nf_export_presets_equal (const GPtrArray *a, const GPtrArray *b);
