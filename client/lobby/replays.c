/* Replays: downloading them from the server, and those that are on this computer. */
#include "client/lobby/parts.h"

typedef enum Source { SOURCE_MINE, SOURCE_ALL, SOURCE_KEPT } Source;

static void play(Hall *hall, const ReplayName *name)
{
    hall->wished_path = library_path(hall->desc.folder, name);
    hall->wish = (HallWish){HALL_PLAY_FILE, .path = hall->wished_path.text};
}

static void stop_fetch(Hall *hall)
{
    hall->fetch.match = 0;
    session_fetch(hall->session, 0);
}

void replays_follow_fetch(Hall *hall)
{
    const Download *download = session_download(hall->session);
    Fetch *fetch = &hall->fetch;
    if (download->request.match != fetch->match || download->request.live)
        fetch->match = 0;
    if (fetch->match == 0 || download->end == RECORD_GOES_ON)
        return;
    const Blob bytes = session_take_record(hall->session);
    Error error;
    if (download->end == RECORD_GONE || bytes.size == 0 || bytes.size != download->total) {
        if (hall->notice.text.text[0] == '\0' || !hall->notice.is_bad)
            hall_complain(hall, _("The replay did not arrive whole."));
    } else if (!library_keep(hall->desc.folder, &fetch->name, &fetch->note, bytes, &error)) {
        hall_complain(hall, error.text);
    }
    hall->is_kept_fresh = false;
    stop_fetch(hall);
}

static void show_progress(Hall *hall, Rect rect)
{
    const Download *download = session_download(hall->session);
    const float share =
        download->total == 0 ? 0 : fminf(1, (float)download->received / (float)download->total);
    const Phrase label = phrase(_("%u%%"), (uint32_t)(share * 100));
    const Button stop = {label.text, .tip = {_("Downloading"), .text = _("Press it to stop.")}};
    if (ui_button(hall->ui, rect, &stop))
        stop_fetch(hall);
    rect = rect_inset(rect, 3);
    draw_meter(&hall->ui->canvas, cut_bottom(&rect, 4, 0), share, COLOR_ACCENT);
}

void replay_button(Hall *hall, Rect rect, const ListedMatch *match, const ReplayNote *note)
{
    const bool has_label = !page_is_tight(hall);
    const ReplayName name = library_name(hall->desc.server_key, match);
    if (hall->fetch.match != 0 && hall->fetch.match == match->match) {
        show_progress(hall, rect);
        return;
    }
    if (library_has(hall->desc.folder, &name)) {
        if (ui_button(hall->ui, rect,
                      &(Button){has_label ? C_("a replay", "Play") : NULL, ICON_PLAY,
                                .chosen = true, .tip.title = _("Play the replay")}))
            play(hall, &name);
        return;
    }
    const Phrase size = words_bytes(match->replay_bytes);
    const char *refusal = match->replay_bytes == 0 ? _("The server has no replay of it for you.")
                          : hall->fetch.match != 0 ? _("Wait for the other download.")
                                                   : NULL;
    const char *verb = hall->desc.is_offline ? _("Save") : _("Download");
    const Phrase title =
        phrase("%s", hall->desc.is_offline ? _("Save the replay") : _("Download the replay"));
    const Button download = {
        has_label ? verb : NULL, ICON_DOWNLOAD,
        .tip = {title.text, match->replay_bytes > 0 ? size.text : NULL, .refusal = refusal}};
    if (ui_button(hall->ui, rect, &download)) {
        hall->fetch = (Fetch){match->match, name, *note};
        session_fetch(hall->session, match->match);
    }
}

static void delete_replay(Hall *hall)
{
    Error error;
    if (!library_delete(hall->desc.folder, &hall->confirmation.replay, &error))
        hall_complain(hall, error.text);
    hall->is_kept_fresh = false;
}

static void cut_kept(Hall *hall, Rect *rest, const void *listed)
{
    const KeptReplay *kept = listed;
    Row row = row_begin(hall, rest, false);
    if (row_button(hall, &row.rest, (Button){.icon = ICON_DELETE, .tip.title = _("Delete")}))
        dialog_confirm(hall, &(Confirmation){_("Delete the replay?"), _("Delete"),
                                             phrase(_("It frees %s on this computer."),
                                                    words_bytes(kept->bytes).text),
                                             delete_replay, .replay = kept->name});
    if (row_button(hall, &row.rest, (Button){C_("a replay", "Play"), ICON_PLAY, .chosen = true}) ||
        row_is_clicked(hall, &row))
        play(hall, &kept->name);
    if (!page_is_tight(hall))
        row_icon(hall, &row, ICON_REPLAY, COLOR_ACCENT);
    const ReplayNote *note = &kept->note;
    Phrase detail = words_date(note->time != 0 ? note->time : kept->time);
    if (note->game[0] != '\0')
        detail = phrase("%s" DOT "%s" DOT "%s",
                        words_battle(&hall->status->offers, note->game, note->scenario, note->seats,
                                     note->teams)
                            .text,
                        words_duration(note->seconds, note->turn).text, detail.text);
    Rect line = row_detail(hall, &row, detail.text);
    const char *title = note->title;
    draw_text(&hall->ui->canvas,
              cut_left(&line, fminf(line.w, text_width(&hall->ui->canvas, NAME_PEN, title)), 12),
              NAME_PEN, title);
    if (line.w > 60)
        draw_text(&hall->ui->canvas, line, PEN(13, COLOR_MUTED, .may_be_cut = true), note->detail);
}

static void cut_library(Hall *hall, Rect *rest)
{
    if (!hall->is_kept_fresh || hall->kept.page.number != hall->browsing.page)
        library_list(hall->desc.folder, hall->browsing.page, &hall->kept);
    hall->is_kept_fresh = true;
    cut_list(hall, rest,
             &(List){LIST_OF(&hall->kept, replays), cut_kept, ICON_DOWNLOAD, _("Nothing saved yet"),
                     _("Download a match's replay, and it stays here.")});
}

void show_replays(Hall *hall, Rect rest)
{
    static const Choice online[] = {{N_("My matches"), SOURCE_MINE},
                                    {N_("All matches"), SOURCE_ALL},
                                    {N_("Saved"), SOURCE_KEPT},
                                    {0}};
    static const Choice offline[] = {
        {N_("Offline matches"), SOURCE_MINE}, {N_("Saved"), SOURCE_KEPT}, {0}};
    const Source source = hall->browsing.choice;
    const Rect choice = cut_top(&rest, TOOL_HEIGHT, GRID);
    rest = scroll_begin(hall->ui, rest, &hall->browsing.scroll);
    if (source == SOURCE_KEPT)
        cut_library(hall, &rest);
    else
        cut_history(hall, &rest, source == SOURCE_MINE ? hall->status->welcome.name : "",
                    _("Every match is recorded. Play one, and its replay will be here."));
    scroll_end(hall->ui, rest, &hall->browsing.scroll);
    list_choice(hall, choice, hall->desc.is_offline ? offline : online);
}
