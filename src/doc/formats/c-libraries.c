/* raylib and SDL3, which draw nine-slices but have no file for them: a C header for each. */

#include <glib/gi18n.h>

#include "doc/formats/common/quoting.h"
#include "doc/formats/common/template.h"
#include "doc/formats/interface/format.h"

/* Templates, which can use ${p} and ${P} for the prefix, and ${name} and ${NAME}. */
typedef struct
{
  const char *include;
  const char *definitions[2]; /* of a slice that stretches, and of one that tiles */
  const char *usage;
} Library;

static const NfNameStyle lower_names = { nf_sanitize_lower, '_' };

static void
put_code (GString *out, const char *code, const NfExport *export, guint index, const char *name)
{
  const NfSlice *slice = &nf_export_slice (export, index)->settings;
  g_autofree char *prefix = nf_sanitize_c_prefix (export->stem);
  g_autofree char *upper_prefix = g_ascii_strup (prefix, -1);
  g_autofree char *upper_name = g_ascii_strup (name, -1);
  g_autofree char *image = nf_quote (nf_export_image_of (export, index)->file, NF_QUOTE_C);

  nf_template_append (out, code, slice, "p", prefix, "P", upper_prefix, "name", name, "NAME",
                      upper_name, "image", image, "FILTER",
                      slice->filter == NF_NEAREST ? "NEAREST" : "LINEAR", NULL);
}

static gboolean
write_header (NfExport *export, const Library *library)
{
  g_autoptr (GPtrArray) names = nf_export_map_names (export, &lower_names);
  g_autofree char *suffix = g_strdup_printf (".%s.h", export->format->id);
  GString *out = g_string_new ("/* " NF_EXPORT_BANNER " */\n\n#pragma once\n\n");
  GString *usage = g_string_new (NULL);

  g_string_append_printf (out, "#include <%s>\n", library->include);
  for (guint i = 0; i < export->slices->len; i++)
    {
      put_code (out, "\n#define ${P}_IMAGE_${NAME} ${image}\n", export, i, names->pdata[i]);
      put_code (out, library->definitions[nf_export_slice (export, i)->settings.fill.x == NF_TILE],
                export, i, names->pdata[i]);
    }
  nf_export_add_text (export, export->stem, suffix, out);
  nf_export_add_images (export);
  put_code (usage, library->usage, export, 0, names->pdata[0]);
  export->usage = g_string_free (usage, FALSE);
  return TRUE;
}

static gboolean
write_raylib (NfExport *export, GError **error)
{
  static const Library raylib = {
    "raylib.h",
    { "static const NPatchInfo ${p}_patch_${name} = {\n"
      "  { ${x}, ${y}, ${w}, ${h} }, ${left}, ${top}, ${right}, ${bottom}, NPATCH_NINE_PATCH\n"
      "};\n" },
    "Texture2D texture = LoadTexture (${P}_IMAGE_${NAME});\n"
    "DrawTextureNPatch (texture, ${p}_patch_${name}, target, (Vector2){ 0, 0 }, 0, WHITE);",
  };

  return write_header (export, &raylib);
}

#define SDL_DEFINITION(function, scales)                                     \
  "\nstatic inline bool\n"                                                   \
  "${p}_draw_${name} (SDL_Renderer *renderer, SDL_Texture *texture, "        \
  "const SDL_FRect *target)\n"                                               \
  "{\n"                                                                      \
  "  const SDL_FRect source = { ${x}, ${y}, ${w}, ${h} };\n\n"               \
  "  return SDL_SetTextureScaleMode (texture, SDL_SCALEMODE_${FILTER}) &&\n" \
  "         " function " (renderer, texture, &source, "                      \
  "${left}, ${right}, ${top}, ${bottom}, " scales ");\n"                     \
  "}\n"

static gboolean
write_sdl (NfExport *export, GError **error)
{
  static const Library sdl = {
    "SDL3/SDL.h",
    { SDL_DEFINITION ("SDL_RenderTexture9Grid", "${scale_float}f, target"),
      SDL_DEFINITION ("SDL_RenderTexture9GridTiled", "${scale_float}f, target, ${scale_float}f") },
    "SDL_Texture *texture = IMG_LoadTexture (renderer, ${P}_IMAGE_${NAME});\n"
    "${p}_draw_${name} (renderer, texture, &(SDL_FRect){ 20, 20, 300, 120 });",
  };

  return write_header (export, &sdl);
}

const NfFormat nf_format_raylib = {
  .id = "raylib",
  .title = N_("raylib"),
  .write = write_raylib,
  .abilities = {
    .smoothing = NF_STARTS_CRISP,
    .small = NF_SMALL_CROPS,
    .has_regions = TRUE,
    .needs_middle = TRUE,
    .samples_neighbors = TRUE,
  },
  .is_engine = TRUE,
};

const NfFormat nf_format_sdl3 = {
  .id = "sdl3",
  .title = N_("SDL3"),
  .write = write_sdl,
  .abilities = {
    .fills = NF_STRETCHES_OR_TILES,
    .scale = NF_PER_SLICE,
    .filter = NF_PER_SLICE,
    .has_regions = TRUE,
    .needs_middle = TRUE,
    .samples_neighbors = TRUE,
  },
  .is_engine = TRUE,
};
