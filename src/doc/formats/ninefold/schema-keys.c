#include "doc/formats/ninefold/schema.h"

#include "doc/base/error.h"
#include "doc/model/project.h"
#include "doc/model/properties.h"

static const char *const pack_keys[] = {
  "shrink", "power_of_two", "extrude", "max_size", "mips", NULL,
};

static const char *const tie_keys[] = { "file", "name", "was", "exports", NULL };

const char *const nf_packed_keys[] = { "x",    "y",   "w",       "h",       "turns",
                                       "left", "top", "whole_w", "whole_h", NULL };

/* clang-format off */
#define IMAGE_FIELDS \
  { "image" }, { "frame" }, { "with_marks" }, { "premultiplied" }, \
  { "packed", .members = nf_packed_keys }
/* clang-format on */

static const NfField other_slice_fields[] = {
  { "name" },
  IMAGE_FIELDS,
  { "tiles" },
  { "plain" },
  { "guessed" },
  { "inferred" },
  { "tied_to", .members = tie_keys },
  { "fingerprint" },
  /* The json export works these out, so they are neither read nor kept. */
  { "image_size" },
  { "min_size" },
  { "uv" },
  { "pieces" },
  { NULL },
};

static const NfField other_tile_fields[] = { IMAGE_FIELDS, { NULL } };

/* The first `count` properties, then `others`, which take `size` bytes. */
static const NfField *
join_once (const NfField **table, NfField *fields, int count, const NfField *others, gsize size)
{
  if (g_once_init_enter (table))
    {
      for (int id = 0; id < count; id++)
        fields[id] = nf_properties[id].field;
      memcpy (fields + count, others, size);
      g_once_init_leave (table, fields);
    }
  return *table;
}

const NfField *
nf_slice_fields (void)
{
  static NfField fields[NF_PROPERTY_COUNT + G_N_ELEMENTS (other_slice_fields)];
  static const NfField *table;

  return join_once (&table, fields, NF_PROPERTY_COUNT, other_slice_fields,
                    sizeof other_slice_fields);
}

const NfField *
nf_tile_fields (void)
{
  static NfField fields[NF_PROPERTY_RECT + 1 + G_N_ELEMENTS (other_tile_fields)];
  static const NfField *table;

  return join_once (&table, fields, NF_PROPERTY_RECT + 1, other_tile_fields,
                    sizeof other_tile_fields);
}

const NfField nf_preset_fields[] = {
  { "target" },
  { "path" },
  { "scale", NF_FIELD_NUMBER, offsetof (NfExportPreset, scale), 1, NF_MAX_SCALE },
  { "strict", NF_FIELD_SWITCH, offsetof (NfExportPreset, strict) },
  { "embed", NF_FIELD_SWITCH, offsetof (NfExportPreset, embed) },
  { "pack", .members = pack_keys },
  { NULL },
};

const NfField nf_pack_fields[] = {
  { "shrink", NF_FIELD_SWITCH, offsetof (NfPackOptions, shrink) },
  { "power_of_two", NF_FIELD_SWITCH, offsetof (NfPackOptions, power_of_two) },
  { "extrude", NF_FIELD_NUMBER, offsetof (NfPackOptions, extrude), 0, NF_MAX_EXTRUDE },
  { "max_size", NF_FIELD_NUMBER, offsetof (NfPackOptions, max_size), 1, NF_MAX_SIDE },
  { "mips", NF_FIELD_NUMBER, offsetof (NfPackOptions, mips), 0, NF_MAX_MIPS },
  { NULL },
};

/* The keys of the properties that can be inferred, by their id. */
static const char *const inferred_keywords[] = { "rect", "border", "padding", "outset", NULL };

const NfField nf_inferred_fields[] = {
  { "inferred", NF_FIELD_FLAGS, offsetof (NfSliceEntry, inferred), .keywords = inferred_keywords },
  { NULL },
};

const NfField nf_widget_fields[] = {
  { "name" },
  { "kind" },
  { "vertical", NF_FIELD_SWITCH, offsetof (NfWidgetEntry, vertical) },
  { "separate", NF_FIELD_SWITCH, offsetof (NfWidgetEntry, separate) },
  { "inferred", NF_FIELD_SWITCH, offsetof (NfWidgetEntry, inferred) },
  { "text" },
  { "parts" },
  { NULL },
};

static const char *const font_keys[] = { "file", "size", NULL };

const NfField nf_document_fields[] = {
  { "ninefold" },
  { "slices" },
  { "widgets" },
  { "font", .members = font_keys },
  { "known_names" },
  { "exports" },
  { "auto_export", NF_FIELD_SWITCH, offsetof (NfState, auto_export) },
  { NULL },
};
