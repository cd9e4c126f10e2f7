#include "app/state/typeface.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <pango/pangocairo.h>
#include <pango/pangofc-fontmap.h>

#include "doc/base/error.h"
#include "doc/files/scratch.h"

#define MAX_TEXT_SIDE 4096

struct NfTypeface
{
  PangoFontMap *map;
  NfScratch *scratch;
  char *copy; /* FreeType maps its file, and would crash if the artist saved over it */
};

void
nf_typeface_free (NfTypeface *self)
{
  g_clear_object (&self->map);
  g_unlink (self->copy);
  g_free (self->copy);
  nf_scratch_free (self->scratch);
  g_free (self);
}

/* With no other font in the map, any family resolves to this one. */
static PangoFontMap *
new_font_map (const char *path, GError **error)
{
  FcConfig *config = FcConfigCreate ();
  PangoFontMap *map = NULL;

  if (FcConfigAppFontAddFile (config, (const FcChar8 *) path) &&
      FcConfigGetFonts (config, FcSetApplication)->nfont > 0)
    map = pango_cairo_font_map_new_for_font_type (CAIRO_FONT_TYPE_FT);
  if (map != NULL)
    pango_fc_font_map_set_config (PANGO_FC_FONT_MAP (map), config);
  else
    nf_fail (error, NF_ERROR_INVALID, _ ("the font is damaged"));
  FcConfigDestroy (config);
  return map;
}

NfTypeface *
nf_typeface_new (GBytes *font, GError **error)
{
  g_autofree char *folder = g_build_filename (g_get_user_cache_dir (), "ninefold", NULL);
  NfTypeface *self = g_new0 (NfTypeface, 1);

  self->scratch =
    nf_scratch_new (g_mkdir_with_parents (folder, 0700) == 0 ? folder : g_get_tmp_dir ());
  self->copy = nf_scratch_new_path (self->scratch);
  if (g_file_set_contents_full (self->copy, g_bytes_get_data (font, NULL),
                                (gssize) g_bytes_get_size (font), G_FILE_SET_CONTENTS_NONE, 0600,
                                error))
    self->map = new_font_map (self->copy, error);
  if (self->map == NULL)
    g_clear_pointer (&self, nf_typeface_free);
  return self;
}

/* Hinting would bend a pixel font, whose edges lie on the grid already. */
static PangoLayout *
new_layout (const NfTypeface *self, const char *text, int size, int width)
{
  PangoContext *context =
    pango_font_map_create_context (self != NULL ? self->map : pango_cairo_font_map_get_default ());
  g_autoptr (PangoFontDescription) font =
    pango_font_description_from_string (self != NULL ? "Sans" : "Sans Bold");
  cairo_font_options_t *options = cairo_font_options_create ();
  PangoLayout *layout;

  cairo_font_options_set_antialias (options, size > NF_LARGEST_PIXEL_FONT ? CAIRO_ANTIALIAS_GRAY
                                                                          : CAIRO_ANTIALIAS_NONE);
  cairo_font_options_set_hint_style (options,
                                     self != NULL ? CAIRO_HINT_STYLE_NONE : CAIRO_HINT_STYLE_FULL);
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_ON);
  pango_cairo_context_set_font_options (context, options);
  cairo_font_options_destroy (options);

  layout = pango_layout_new (context);
  g_object_unref (context);
  pango_font_description_set_absolute_size (font, size * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
  pango_layout_set_width (layout, width > 0 ? width * PANGO_SCALE : -1);
  pango_layout_set_text (layout, text, -1);
  return layout;
}

NfImage *
nf_text_render (PangoLayout *layout, int padding, int density)
{
  PangoRectangle box;
  cairo_surface_t *mask;
  NfImage *image;
  cairo_t *cr;

  pango_layout_get_pixel_extents (layout, NULL, &box);
  image = nf_image_new (CLAMP ((box.width + 2 * padding) * density, 1, MAX_TEXT_SIDE),
                        CLAMP (box.height * density, 1, MAX_TEXT_SIDE), NULL);
  mask = cairo_image_surface_create (CAIRO_FORMAT_A8, image->width, image->height);
  cairo_surface_set_device_scale (mask, density, density);
  cr = cairo_create (mask);
  cairo_move_to (cr, padding - box.x, -box.y);
  pango_cairo_show_layout (cr, layout);
  cairo_destroy (cr);
  cairo_surface_flush (mask);
  for (int y = 0; y < image->height; y++)
    {
      const guint8 *row =
        cairo_image_surface_get_data (mask) + (gsize) y * cairo_image_surface_get_stride (mask);

      for (int x = 0; x < image->width; x++)
        *nf_image_at (image, x, y) = (NfColor){ 255, 255, 255, row[x] };
    }
  cairo_surface_destroy (mask);
  return image;
}

NfImage *
nf_typeface_render (NfTypeface *self, const char *text, int size, int width)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autoptr (PangoLayout) layout = new_layout (self, valid, size, width);

  if (self != NULL && pango_layout_get_unknown_glyphs_count (layout) > 0)
    {
      g_object_unref (layout);
      layout = new_layout (NULL, valid, size, width);
    }
  return nf_text_render (layout, 0, 1);
}
