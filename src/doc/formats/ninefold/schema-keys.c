#include "doc/formats/ninefold/schema-keys.h"

#include "doc/base/error.h"
#include "doc/model/keywords.h"
#include "doc/model/project.h"

#define MAX_FRAME 65535

const char *const nf_axis_keys[] = { "x", "y", NULL };
static const char *const fill_keys[] = { "x", "y", "top", "bottom", "left", "right", NULL };
static const char *const pack_keys[] = {
  "shrink", "power_of_two", "extrude", "max_size", "mips", NULL,
};

#define AT(member) offsetof (NfRecord, settings.member)

const NfField nf_slice_fields[] = {
  { "name" },
  { "image" },
  { "frame", NF_FIELD_NUMBER, offsetof (NfRecord, frame), 0, MAX_FRAME },
  { "rect", NF_FIELD_NUMBER, AT (rect), 0, NF_MAX_SIDE, .members = nf_rect_keys },
  { "border", NF_FIELD_NUMBER, AT (border), 0, NF_MAX_SIDE, .members = nf_side_keys, 4 },
  { "padding", NF_FIELD_NUMBER, AT (padding), 0, NF_MAX_SIDE, .members = nf_side_keys, 4 },
  { "fill", NF_FIELD_KEYWORD, AT (fill), .keywords = nf_fill_keywords, fill_keys, 2 },
  { "anchor", NF_FIELD_KEYWORD, AT (anchor), .keywords = nf_anchor_keywords, nf_axis_keys, 2 },
  { "filter", NF_FIELD_KEYWORD, AT (filter), .keywords = nf_filter_keywords },
  { "undersize", NF_FIELD_KEYWORD, AT (undersize), .keywords = nf_undersize_keywords },
  { "scale", NF_FIELD_NUMBER, AT (scale), 1, NF_MAX_SCALE },
  { "hide" },
  { "pins", .members = nf_axis_keys },
  { "guessed" },
  /* The json export works these out, so they are neither read nor kept. */
  { "image_size" },
  { "min_size" },
  { "uv" },
  { "pieces" },
  { NULL },
};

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
  { "exports" },  { "auto_export", NF_FIELD_SWITCH, offsetof (NfProject, auto_export) },
  { NULL },
};

/* Negative padding marks the sides that a file leaves out. */
const NfRecord nf_default_record = {
  .settings = { .padding = { -1, -1, -1, -1 }, .fill = { NF_STRETCH, NF_STRETCH }, .scale = 1 },
};
