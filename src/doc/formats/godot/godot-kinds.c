#include "doc/formats/godot/godot-kinds.h"

#define NINE_PATCH_PROPERTIES \
  (NF_PROPERTY (RECT) | NF_PROPERTY (BORDER) | NF_PROPERTY (FILL) | NF_PROPERTY (HIDE))

const NfGodotKind nf_godot_style_box = {
  .types = { "StyleBoxTexture", "StyleBoxTexture" },
  .textures = { "texture" },
  .region = "region_rect",
  .borders = { "texture_margin_", "margin_" },
  .holds = NINE_PATCH_PROPERTIES | NF_PROPERTY (PADDING) | NF_PROPERTY (OUTSET),
};

const NfGodotKind nf_godot_sprite = {
  .types = { "AtlasTexture", "AtlasTexture" },
  .textures = { "atlas" },
  .region = "region",
  .holds = NF_PROPERTY (RECT),
};

const NfGodotKind nf_godot_icon = { 0 };

static const NfGodotKind nine_patch = {
  .types = { "NinePatchRect", "NinePatchRect" },
  .textures = { "texture" },
  .region = "region_rect",
  .borders = { "patch_margin_", "patch_margin_" },
  .counts_in_whole = TRUE,
  .holds = NINE_PATCH_PROPERTIES,
};

static const NfGodotKind progress_bar = {
  .types = { "TextureProgressBar", "TextureProgress" },
  .textures = { "texture_under", "texture_progress", "texture_over" },
  .borders = { "stretch_margin_", "stretch_margin_" },
  .switch_key = "nine_patch_stretch",
  .counts_in_whole = TRUE,
  .holds = NF_PROPERTY (BORDER),
};

const NfGodotKind *const nf_godot_kinds[] = { &nf_godot_style_box, &nf_godot_sprite, &nine_patch,
                                              &progress_bar, NULL };

const NfFill nf_godot_fills[3] = { NF_STRETCH, NF_TILE, NF_ROUND };

gboolean
nf_godot_is_sprite (const NfSlice *slice, gboolean is_plain)
{
  return is_plain && (nf_slice_compare (slice, &(NfSlice){ 0 }) & nf_godot_style_box.holds &
                      ~nf_godot_sprite.holds) == 0;
}
