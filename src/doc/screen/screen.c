#include "doc/screen/screen.h"

#include <math.h>

#include "doc/base/error.h"
#include "doc/screen/arrange.h"
#include "doc/screen/proportions.h"

#define GROWTH 1.125

NfScreen *
nf_screen_new (void)
{
  NfScreen *self = g_new0 (NfScreen, 1);

  self->active = self->copies;
  nf_interaction_init (&self->input, &self->active->layout);
  return self;
}

static void
clear_copies (NfScreen *self)
{
  for (int i = 0; i < self->n_copies; i++)
    nf_items_clear (&self->copies[i].layout);
}

void
nf_screen_free (NfScreen *self)
{
  nf_interaction_clear (&self->input);
  clear_copies (self);
  nf_roles_clear (&self->roles);
  g_free (self);
}

static void
limit_to_engine (NfRoles *roles, const NfFormat *engine)
{
  for (guint i = 0; engine != NULL && i < roles->arts->len; i++)
    {
      NfWidgetArt *art = roles->arts->pdata[i];

      for (NfWidgetPart part = 0; part < NF_PART_COUNT; part++)
        if (art->images[part] != NULL)
          art->settings[part] = nf_previewed_slice (engine, &art->settings[part]);
    }
}

/* By the first widget of the dialog, or failing that the first spare. */
static float
suggest_scale (const NfRoles *roles)
{
  for (NfRole role = 0; role < NF_ROLE_COUNT; role++)
    if (roles->dialog[role] != NULL)
      return nf_suggest_scale (nf_widget_art_get_body (roles->dialog[role]));
  return roles->spares->len > 0
           ? nf_suggest_scale (nf_widget_art_get_body (roles->spares->pdata[0]))
           : 1;
}

static gboolean
has_resolution (const NfScreenSetup *setup)
{
  return setup->resolution.w > 0 && setup->resolution.h > 0;
}

static gboolean
arrange (NfScreenCopy *copy, NfSize size, float scale)
{
  copy->cell = (NfRect){ 0, 0, CLAMP (size.w, 1, NF_MAX_SIDE), CLAMP (size.h, 1, NF_MAX_SIDE) };
  copy->scale = scale;
  return nf_items_arrange (&copy->layout, (NfSize){ (int) ((float) copy->cell.w / scale),
                                                    (int) ((float) copy->cell.h / scale) });
}

/* A room of the same shape that is large enough for the dialog at its natural size. */
static NfSize
grow_room (NfItems *layout, NfSize room, float scale)
{
  const NfSize dialog = nf_items_arrange_compact (layout);
  const double factor =
    MAX (1, scale * MAX ((double) dialog.w / room.w, (double) dialog.h / room.h)) * GROWTH;

  return (NfSize){ (int) MIN (ceil (room.w * factor), NF_MAX_SIDE),
                   (int) MIN (ceil (room.h * factor), NF_MAX_SIDE) };
}

static void
arrange_one (NfScreen *self, const NfScreenSetup *setup)
{
  NfScreenCopy *copy = &self->copies[0];
  NfSize size = has_resolution (setup) ? setup->resolution : setup->room;
  float scale = setup->scale > 0 ? setup->scale : suggest_scale (&self->roles);

  while (!arrange (copy, size, scale))
    if (setup->scale == 0 && scale > 1)
      scale = ceilf (scale) - 1;
    else if (!has_resolution (setup) && MIN (size.w, size.h) < NF_MAX_SIDE)
      size = grow_room (&copy->layout, size, scale);
    else
      break;
}

/* The whole dialog, in the middle of a cell that is `size` times as large as it needs at 1×. */
static void
arrange_whole (NfScreenCopy *copy, NfSize size, int scale)
{
  const NfSize dialog = nf_items_arrange_compact (&copy->layout);
  const int margins = 2 * copy->layout.gap;

  copy->cell = (NfRect){ 0, 0, MIN (size.w * (dialog.w + margins), NF_MAX_SIDE / 2),
                         MIN (size.h * (dialog.h + margins), NF_MAX_SIDE / 2) };
  copy->scale = (float) scale;
  nf_items_move (&copy->layout, 0, (copy->cell.w / scale - dialog.w) / 2,
                 (copy->cell.h / scale - dialog.h) / 2);
}

/* Two rows of two. Without a resolution, each row and column is as large as its larger scale needs.
 */
static void
arrange_side_by_side (NfScreen *self, const NfScreenSetup *setup)
{
  const NfSize resolution = { MIN (setup->resolution.w, NF_MAX_SIDE / 2),
                              MIN (setup->resolution.h, NF_MAX_SIDE / 2) };

  for (int i = 0; i < NF_COMPARED_SCALES; i++)
    {
      NfScreenCopy *copy = &self->copies[i];
      const int column = i % 2, row = i / 2;

      if (has_resolution (setup))
        arrange (copy, resolution, (float) (i + 1));
      else
        arrange_whole (copy, (NfSize){ 3 + column, 2 + 2 * row }, i + 1);
      copy->cell.x = column * self->copies[0].cell.w;
      copy->cell.y = row * self->copies[0].cell.h;
    }
}

static void
activate (NfScreen *self, const NfScreenCopy *copy)
{
  self->active = copy;
  self->input.layout = &copy->layout;
}

void
nf_screen_update (NfScreen *self, const NfProject *project, const NfScreenSetup *setup)
{
  NfRect last;

  clear_copies (self);
  nf_roles_choose (&self->roles, project, setup->selected, setup->widgets_only);
  limit_to_engine (&self->roles, setup->engine);
  self->engine = setup->engine;
  self->input.selected = setup->selected;
  self->n_copies = setup->compares ? NF_COMPARED_SCALES : 1;
  for (int i = 0; i < self->n_copies; i++)
    nf_items_init (&self->copies[i].layout, &self->roles, setup->lettering);
  if (setup->compares)
    arrange_side_by_side (self, setup);
  else
    arrange_one (self, setup);

  last = self->copies[self->n_copies - 1].cell;
  self->size = (NfSize){ last.x + last.w, last.y + last.h };
  activate (self, setup->compares ? self->active : self->copies);
}

void
nf_screen_activate_copy (NfScreen *self, double x, double y)
{
  for (int i = 0; i < self->n_copies; i++)
    if (nf_rect_contains (self->copies[i].cell, (int) x, (int) y))
      activate (self, &self->copies[i]);
}

/* Text is placed in source pixels, so that it lies on the grid of the art. */
static void
paint_text (NfPicture *picture, const NfScreenCopy *copy, const NfItem *item, NfWidgetState state)
{
  const NfWidgetLayout layout = nf_widget_layout (&item->art->widget, item->rect, 1, state);
  const NfWidgetKind kind = item->art->widget.kind;
  const NfRect content = layout.content;
  g_autoptr (NfImage) text = nf_items_get_text (&copy->layout, item, state.value);
  NfRect place;

  if (text == NULL)
    return;
  place =
    (NfRect){ content.x, content.y + (content.h - text->height) / 2, text->width, text->height };
  if (kind != NF_WIDGET_FIELD && kind != NF_WIDGET_CHECKBOX)
    place.x += (content.w - place.w) / 2;
  nf_picture_add_text (picture, text, place, place, copy->cell, copy->scale, layout.text);
}

static void
paint_widget (const NfScreen *self,
              NfPicture *picture,
              const NfScreenCopy *copy,
              const NfItem *item,
              NfDrawOptions options)
{
  const NfWidgetState state = nf_interaction_get_state (&self->input, item);
  const NfWidgetLayout layout = nf_widget_layout (
    &item->art->widget, nf_rect_scale (item->rect, copy->scale, copy->cell), copy->scale, state);

  options.scale = copy->scale;
  for (const NfLayer *layer = layout.layers; layer < layout.layers + layout.count; layer++)
    {
      const NfSlice *slice = &item->art->settings[layer->part];

      nf_picture_add_slice (picture, self->engine, item->art->images[layer->part], slice,
                            nf_outer_rect (slice, layer->target, copy->scale), options);
    }
  paint_text (picture, copy, item, state);
}

static void
paint_copy (const NfScreen *self,
            NfPicture *picture,
            const NfScreenCopy *copy,
            NfDrawOptions options)
{
  for (guint i = 0; i < copy->layout.items->len; i++)
    {
      const NfItem *item = nf_items_at (&copy->layout, i);

      if (item->art != NULL)
        paint_widget (self, picture, copy, item, options);
      else
        nf_picture_add_text (picture, item->text, item->rect, item->rect, copy->cell, copy->scale,
                             item->color);
    }
}

NfPicture *
nf_screen_paint (const NfScreen *self, const NfImage *backdrop, NfDrawOptions options)
{
  NfPicture *picture = nf_picture_new (self->size);

  for (int i = 0; i < self->n_copies; i++)
    {
      picture->clip = self->copies[i].cell;
      if (backdrop != NULL)
        nf_picture_add_cover (picture, backdrop);
      paint_copy (self, picture, &self->copies[i], options);
    }
  return picture;
}
