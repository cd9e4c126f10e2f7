/* qDrawBorderPixmap, on a painter that stays open. */

#include "bench/painter.h"

#include <QGuiApplication>
#include <QPainter>
#include <qdrawutil.h>

namespace
{

QImage
wrap (const NfBitmap &bitmap)
{
  return QImage (static_cast<uchar *> (bitmap.pixels), bitmap.width, bitmap.height, bitmap.stride,
                 QImage::Format_ARGB32_Premultiplied);
}

/* Pixmaps need an application, which needs no display on the minimal platform. */
void
start_application ()
{
  static int argc = 0;

  if (qGuiApp != nullptr)
    return;
  qputenv ("QT_QPA_PLATFORM", "minimal");
  qputenv ("QT_LOGGING_RULES", "default.warning=false");
  new QGuiApplication (argc, nullptr);
}

struct State
{
  QImage screen;
  QPainter painter;
  QPixmap sheet;
  QRect target;
  QMargins source_border, target_border;
  QTileRules rules;
};

gpointer
prepare (const Job *job)
{
  start_application ();

  /* Tiles can be scaled only by the painter. */
  const int zoom = job->tiled ? job->scale : 1;
  auto *state = new State{ wrap (job->screen) };

  /* This notices solid art, and then copies it faster than CompositionMode_Source would. */
  state->sheet = QPixmap::fromImage (wrap (job->premultiplied));
  state->target.setSize (state->screen.size () / zoom);
  state->source_border += job->border;
  state->target_border += job->border * job->scale / zoom;
  state->rules = job->tiled ? Qt::RepeatTile : Qt::StretchTile;
  state->painter.begin (&state->screen);
  state->painter.setRenderHint (QPainter::SmoothPixmapTransform, job->filtered);
  state->painter.scale (zoom, zoom);
  return state;
}

void
draw (gpointer data)
{
  auto *state = static_cast<State *> (data);

  qDrawBorderPixmap (&state->painter, state->target, state->target_border, state->sheet,
                     state->sheet.rect (), state->source_border, state->rules);
}

void
finish (gpointer data)
{
  delete static_cast<State *> (data);
}

} // namespace

const Painter painter_qt = { "Qt", qVersion, prepare, draw, finish };
