// Draws all the reviews or one group's. Each view is an entry in the history, so Back returns from a group.

const opening = data.groups.filter(({ periods }) => periods);
const views = [data.overall, ...opening.toSorted((a, b) => collator.compare(a.group, b.group))];
const chooser = document.getElementById("group"), heading = document.querySelector("h1");
let shownView = null;

function headline(view) {
  const tile = (figure, name, note) => html("div", {}, html("b", {}, figure), name, note && html("small", {}, note));
  const dated = view.periods.map(({ period }) => period);
  const notes = { ...(view.group === null && { no_date: data.no_date, repeated: data.repeated }), no_rule_file: view.no_rule_file, no_text: view.no_text };
  return [
    html("p", { class: "about" }, dated.length > 0 && `${periodsName([dated[0], dated.at(-1)])}. `, fill(t.scored_with, data.rules.join(", "))),
    html("div", { class: "counts" },
      tile(whole.format(view.reviews), t.counts.reviews),
      view.interval && tile(percent.format(view.positive_share), t.counts.positive, between(view.interval, percent.format)),
      view.mean_rating !== null && tile(plain.format(view.mean_rating), fill(t.counts.rating, data.scale)),
      tile(whole.format(view.no_opinion), t.counts.no_opinion)),
    html("ul", { class: "notes" }, [
      ...Object.entries(notes).filter(([, count]) => count).map(([name, count]) => fill(t.notes[name], whole.format(count))),
      !data.overall.aspects.length && t.notes.no_aspects,
      view.group === null && opening.length < data.groups.length && fill(t.notes.small_groups, opening.length),
    ].map((note) => note && html("li", {}, note))),
  ];
}

function show(view) {
  if (view === shownView) return;
  shownView = view;
  const holder = document.getElementById("view");
  document.title = heading.textContent = titled(view, t.title);
  if (chooser) chooser.selectedIndex = views.indexOf(view);
  holder.replaceChildren(html("div", {},
    headline(view),
    html("div", { class: "pair" },
      allPeriods.length > 1 && findingsSection("changes", view),
      data.groups.length > 1 && findingsSection("differences", view)),
    html("div", { class: "pair" }, Object.keys(SIDES).map((side) => topicsSection(side, view))),
    view.aspects.length > 0 && section("aspects", t.about.aspects, aspectsTable(view, view)),
    view.group === null && data.groups.length > 0 && groupsSection(openGroup),
    view.periods.length > 0 && periodsSection(view, holder.clientWidth - 40),
    data.scale && disagreementsSection(view)));
  for (const anchor of document.querySelectorAll("nav a")) anchor.hidden = !document.querySelector(anchor.hash);
}

// An entry that has no state, as after a link to a section, takes the view that is shown.
function followHistory() {
  show(views[history.state?.view] ?? shownView ?? data.overall);
  if (!history.state) history.replaceState({ view: views.indexOf(shownView) }, "");
}

function go(view) {
  history.pushState({ view: views.indexOf(view) }, "");
  show(view);
}

function openGroup(view) {
  go(view);
  heading.focus();
  scrollTo(0, 0);
}

chooser?.append(...views.map((view) => html("option", {}, groupName(view.group))));
chooser?.addEventListener("change", () => go(views[chooser.selectedIndex]));
addEventListener("popstate", followHistory);
followHistory();
