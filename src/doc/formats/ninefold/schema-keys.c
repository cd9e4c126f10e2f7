#include "doc/formats/ninefold/schema.h"

#include "doc/base/error.h"
#include "doc/model/project.h"
#include "doc/model/properties.h"

static const char *const pack_keys[] = {
  "shrink", "power_of_two", "extrude", "max_size", "mips", NULL,
};

const NfField *
nf_slice_fields (void)
{
  /* The json export works out the last four, so they are neither read nor kept. */
  static NfField fields[NF_PROPERTY_COUNT + 9] = {
    [NF_PROPERTY_COUNT] = { "name" },
    { "image" },
    { "frame" },
    { "guessed" },
    { "image_size" },
    { "min_size" },
    { "uv" },
    { "pieces" },
  };
  static const NfField *filled;

  if (g_once_init_enter (&filled))
    {
      for (NfPropertyId id = 0; id < NF_PROPERTY_COUNT; id++)
        fields[id] = nf_properties[id].field;
      g_once_init_leave (&filled, fields);
    }
  return filled;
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

const NfField nf_document_fields[] = {
  { "ninefold" }, { "slices" },
  { "exports" },  { "auto_export", NF_FIELD_SWITCH, offsetof (NfState, auto_export) },
  { NULL },
};
