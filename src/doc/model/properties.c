#include "doc/model/properties.h"

#include <glib/gi18n.h>

#include "doc/base/error.h"
#include "doc/model/slice-ops.h"

const char *const nf_fill_keywords[] = { "", "stretch", "tile", "round", "mirror", NULL };
const char *const nf_anchor_keywords[] = { "start", "center", "end", NULL };
const char *const nf_piece_keywords[] = {
  "top-left", "top",         "top-right", "left",         "center",
  "right",    "bottom-left", "bottom",    "bottom-right", NULL,
};
const char *const nf_filter_keywords[] = { "nearest", "linear", "linear-center", NULL };
const char *const nf_undersize_keywords[] = { "crop", "shrink", NULL };

static const char *const axis_keys[] = { "x", "y", NULL };
static const char *const fill_keys[] = { "x", "y", "top", "bottom", "left", "right", NULL };

#define AT(member) offsetof (NfSlice, member)

/* clang-format off */
const NfProperty nf_properties[NF_PROPERTY_COUNT] = {
  [NF_PROPERTY_RECT] = {
    { "rect", NF_FIELD_NUMBER, AT (rect), 0, NF_MAX_SIDE, NULL, nf_rect_keys, .needs_all = TRUE },
    .is_length = TRUE },
  [NF_PROPERTY_BORDER] = {
    { "border", NF_FIELD_NUMBER, AT (border), 0, NF_MAX_SIDE, NULL, nf_side_keys, 4 },
    .is_length = TRUE },
  [NF_PROPERTY_PADDING] = {
    { "padding", NF_FIELD_NUMBER, AT (padding), 0, NF_MAX_SIDE, NULL, nf_side_keys, 4 },
    .is_length = TRUE, .presence = AT (has_padding),
    .loss = N_("${engine} has no padding: that of ${slices} will be left out") },
  [NF_PROPERTY_OUTSET] = {
    { "outset", NF_FIELD_NUMBER, AT (outset), -NF_MAX_SIDE, NF_MAX_SIDE, NULL, nf_side_keys, 4 },
    .is_length = TRUE },
  [NF_PROPERTY_FILL] = {
    { "fill", NF_FIELD_KEYWORD, AT (fill), .keywords = nf_fill_keywords, fill_keys, 2 },
    .c_exception = { "", "NF_INHERIT" } },
  [NF_PROPERTY_ANCHOR] = {
    { "anchor", NF_FIELD_KEYWORD, AT (anchor), .keywords = nf_anchor_keywords, axis_keys, 2 } },
  [NF_PROPERTY_FILTER] = {
    { "filter", NF_FIELD_KEYWORD, AT (filter), .keywords = nf_filter_keywords } },
  [NF_PROPERTY_UNDERSIZE] = {
    { "undersize", NF_FIELD_KEYWORD, AT (undersize), .keywords = nf_undersize_keywords },
    .shares_c_line = TRUE },
  [NF_PROPERTY_SCALE] = {
    { "scale", NF_FIELD_FRACTION, AT (scale), 0, NF_MAX_SCALE } },
  [NF_PROPERTY_HIDE] = {
    { "hide", NF_FIELD_FLAGS, AT (hide), .keywords = nf_piece_keywords },
    .c_exception = { "center", "NF_MIDDLE" } },
  [NF_PROPERTY_PINS] = {
    { "pins", NF_FIELD_BANDS, AT (pins), .members = axis_keys },
    .is_length = TRUE },
};
/* clang-format on */

static void
clear_unused (NfBands *pins)
{
  memset (pins->bands + pins->count, 0, (NF_MAX_PINS - pins->count) * sizeof (NfBand));
}

NfSlice
nf_slice_normalize (const NfSlice *slice)
{
  NfSlice normal = *slice;

  normal.padding = nf_slice_padding (slice);
  normal.fill.x = MAX (slice->fill.x, NF_STRETCH);
  normal.fill.y = MAX (slice->fill.y, NF_STRETCH);
  normal.scale = nf_slice_scale (slice);
  clear_unused (&normal.pins.x);
  clear_unused (&normal.pins.y);
  return normal;
}

static gboolean
is_present (const NfProperty *property, const NfSlice *slice)
{
  return property->presence == 0 || G_STRUCT_MEMBER (bool, slice, property->presence);
}

NfPropertySet
nf_slice_compare_values (const NfSlice *a, const NfSlice *b)
{
  const NfSlice first = nf_slice_normalize (a);
  const NfSlice second = nf_slice_normalize (b);
  NfPropertySet different = 0;

  for (NfPropertyId id = 0; id < NF_PROPERTY_COUNT; id++)
    {
      const NfField *field = &nf_properties[id].field;

      if (memcmp (G_STRUCT_MEMBER_P (&first, field->offset),
                  G_STRUCT_MEMBER_P (&second, field->offset), nf_field_size (field)) != 0)
        different |= 1U << id;
    }
  return different;
}

NfPropertySet
nf_slice_compare (const NfSlice *a, const NfSlice *b)
{
  NfPropertySet different = nf_slice_compare_values (a, b);

  for (NfPropertyId id = 0; id < NF_PROPERTY_COUNT; id++)
    if (is_present (&nf_properties[id], a) != is_present (&nf_properties[id], b))
      different |= 1U << id;
    else if (!is_present (&nf_properties[id], a))
      different &= ~(1U << id);
  return different;
}

NfPropertySet
nf_slice_find_effective (const NfSlice *slice, NfPropertySet properties)
{
  NfSlice without = *slice;

  nf_slice_copy_properties (&without, &(NfSlice){ 0 }, properties);
  return nf_slice_compare_values (slice, &without) & properties;
}

void
nf_slice_copy_properties (NfSlice *to, const NfSlice *from, NfPropertySet properties)
{
  for (NfPropertyId id = 0; id < NF_PROPERTY_COUNT; id++)
    if (properties & 1U << id)
      {
        const NfProperty *property = &nf_properties[id];

        memcpy (G_STRUCT_MEMBER_P (to, property->field.offset),
                G_STRUCT_MEMBER_P (from, property->field.offset), nf_field_size (&property->field));
        if (property->presence != 0)
          G_STRUCT_MEMBER (bool, to, property->presence) = is_present (property, from);
      }
}

void
nf_slice_enlarge (NfSlice *slice, float factor)
{
  for (const NfProperty *row = nf_properties; row < nf_properties + NF_PROPERTY_COUNT; row++)
    {
      int *values = G_STRUCT_MEMBER_P (slice, row->field.offset);
      const gsize size = row->is_length ? nf_field_size (&row->field) : 0;

      /* A list of bands starts with their count. */
      for (gsize i = 0; i * sizeof (int) < size; i++)
        if (row->field.type != NF_FIELD_BANDS || i * sizeof (int) % sizeof (NfBands) != 0)
          values[i] = nf_scale_length (values[i], factor);
    }
}
