#include "doc/screen/screen.h"

#include <math.h>

#include "doc/base/error.h"
#include "doc/screen/arrange.h"
#include "doc/screen/proportions.h"

#define CELL_MARGIN 12
#define GROWTH 1.125

NfScreen *
nf_screen_new (void)
{
  NfScreen *self = g_new0 (NfScreen, 1);

  nf_interaction_init (&self->input, &self->layout);
  return self;
}

void
nf_screen_free (NfScreen *self)
{
  nf_interaction_clear (&self->input);
  nf_items_clear (&self->layout);
  nf_roles_clear (&self->roles);
  g_free (self);
}

static void
suit_engine (NfRoles *roles, const NfFormat *engine)
{
  for (guint i = 0; engine != NULL && i < roles->arts->len; i++)
    {
      NfWidgetArt *art = roles->arts->pdata[i];

      for (NfWidgetPart part = 0; part < NF_PART_COUNT; part++)
        if (art->images[part] != NULL)
          art->settings[part] = nf_nearest_slice (engine, &art->settings[part]);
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
arrange (NfScreen *self, NfSize size, float scale)
{
  self->size = (NfSize){ CLAMP (size.w, 1, NF_MAX_SIDE), CLAMP (size.h, 1, NF_MAX_SIDE) };
  self->copies[0] = (NfScreenCopy){ { 0, 0, self->size.w, self->size.h }, { 0 }, scale };
  self->n_copies = 1;
  return nf_items_arrange (&self->layout, (NfSize){ (int) ((float) self->size.w / scale),
                                                    (int) ((float) self->size.h / scale) });
}

/* A room of the same shape that is large enough for the dialog at its natural size. */
static NfSize
grow_room (NfScreen *self, NfSize room, float scale)
{
  const NfSize dialog = nf_items_arrange_compact (&self->layout);
  const double factor =
    MAX (1, scale * MAX ((double) dialog.w / room.w, (double) dialog.h / room.h)) * GROWTH;

  return (NfSize){ (int) MIN (ceil (room.w * factor), NF_MAX_SIDE),
                   (int) MIN (ceil (room.h * factor), NF_MAX_SIDE) };
}

static void
arrange_one (NfScreen *self, const NfScreenSetup *setup)
{
  const gboolean is_fixed = setup->resolution.w > 0 && setup->resolution.h > 0;
  NfSize size = is_fixed ? setup->resolution : setup->room;
  float scale = setup->scale > 0 ? setup->scale : suggest_scale (&self->roles);

  while (!arrange (self, size, scale))
    if (setup->scale == 0 && scale > 1)
      scale = ceilf (scale) - 1;
    else if (!is_fixed && MIN (size.w, size.h) < NF_MAX_SIDE)
      size = grow_room (self, size, scale);
    else
      break;
}

/* Where to start a `length` in `room`: centred, or if it is longer, so that `focus` shows. */
static int
place_along (int length, NfBand focus, int room)
{
  const int start = MAX ((room - nf_band_length (focus)) / 2, CELL_MARGIN) - focus.from;

  return length <= room ? (room - length) / 2
                        : CLAMP (start, room - length - CELL_MARGIN, CELL_MARGIN);
}

static void
arrange_copies (NfScreen *self, NfSize room)
{
  const NfSize dialog = nf_items_arrange_compact (&self->layout), half = { room.w / 2, room.h / 2 };
  const NfItem *selected = nf_items_find_selected (&self->layout);

  self->size = room;
  self->n_copies = NF_COMPARED_SCALES;
  for (int i = 0; i < NF_COMPARED_SCALES; i++)
    {
      const NfRect cell = { i % 2 * (room.w - half.w), i / 2 * (room.h - half.h), half.w, half.h };
      const NfRect focus =
        nf_rect_scale (selected != NULL ? selected->rect : (NfRect){ 0 }, i + 1, (NfRect){ 0 });

      self->copies[i] = (NfScreenCopy){
        cell,
        { cell.x + place_along (dialog.w * (i + 1), (NfBand){ focus.x, focus.x + focus.w }, cell.w),
          cell.y +
            place_along (dialog.h * (i + 1), (NfBand){ focus.y, focus.y + focus.h }, cell.h) },
        (float) (i + 1),
      };
    }
}

void
nf_screen_update (NfScreen *self, const NfProject *project, const NfScreenSetup *setup)
{
  nf_items_clear (&self->layout);
  nf_roles_choose (&self->roles, project, setup->selected);
  suit_engine (&self->roles, setup->engine);
  self->engine = setup->engine;
  self->input.selected = setup->selected;
  nf_items_init (&self->layout, &self->roles, setup->lettering);
  if (setup->compares)
    arrange_copies (self, setup->room);
  else
    arrange_one (self, setup);
}

const NfScreenCopy *
nf_screen_find_copy (const NfScreen *self, double x, double y)
{
  for (int i = 1; i < self->n_copies; i++)
    if (nf_rect_contains (self->copies[i].cell, (int) x, (int) y))
      return &self->copies[i];
  return &self->copies[0];
}

/* A label is placed in source pixels, so that it lies on the grid of the art. */
static void
paint_label (NfPicture *picture, const NfScreenCopy *copy, const NfItem *item, NfWidgetState state)
{
  const NfWidgetLayout layout = nf_widget_layout (&item->art->widget, item->rect, 1, state);
  const NfWidgetKind kind = item->art->widget.kind;
  const NfRect content = layout.content;
  NfRect place = nf_image_bounds (item->text);

  place.x = content.x +
            (kind == NF_WIDGET_FIELD || kind == NF_WIDGET_CHECKBOX ? 0 : (content.w - place.w) / 2);
  place.y = content.y + (content.h - place.h) / 2;
  nf_picture_add_text (picture, item->text, place, place, copy->origin, copy->scale, layout.text);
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
    &item->art->widget, nf_rect_scale (item->rect, copy->scale, copy->origin), copy->scale, state);

  options.scale = copy->scale;
  for (const NfLayer *layer = layout.layers; layer < layout.layers + layout.count; layer++)
    {
      const NfSlice *slice = &item->art->settings[layer->part];

      nf_picture_add_slice (picture, self->engine, item->art->images[layer->part], slice,
                            nf_outer_rect (slice, layer->target, copy->scale), options);
    }
  if (item->text != NULL)
    paint_label (picture, copy, item, state);
}

NfPicture *
nf_screen_paint (const NfScreen *self, const NfImage *backdrop, NfDrawOptions options)
{
  NfPicture *picture = nf_picture_new (self->size);

  if (backdrop != NULL)
    nf_picture_add_cover (picture, backdrop);
  for (const NfScreenCopy *copy = self->copies; copy < self->copies + self->n_copies; copy++)
    for (guint i = 0; i < self->layout.items->len; i++)
      {
        const NfItem *item = nf_items_at (&self->layout, i);

        picture->clip = copy->cell;
        if (item->art != NULL)
          paint_widget (self, picture, copy, item, options);
        else
          nf_picture_add_text (picture, item->text, item->rect, item->rect, copy->origin,
                               copy->scale, item->color);
      }
  return picture;
}
