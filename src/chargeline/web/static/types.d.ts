// The page's types. Whatever the engine sends or takes comes from `api-types.d.ts`, which
// `npm run types` generates from the Python. Only the type checker reads either file.

import type * as api from "./api-types.js";

declare global {
  // The engine

  type Answers = api.Answers;
  type Requests = api.Requests;
  type Command = keyof Answers;
  /** Something that the engine has put into words. */
  type Told = { text: string };
  type Fault = Told & Pick<api.Fault, "code" | "data"> & Partial<api.Fault>;
  /** A refusal by the rules, or the faults of a file or a request. */
  type Failure = { ok: false; errors?: Fault[] } & Partial<Omit<api.Refused, "ok">>;
  type Reply<C extends Command> = Answers[C] | Failure;

  type Scene = Answers["scene"];
  type Offer = api.Offer;
  type Awaiting = api.Awaiting;
  type Route = api.Route;
  type Mark = api.Mark;
  type Trail = { piece: string; places: readonly Place[] };
  type LoggedRuling = api.LoggedRuling;
  type FormField = Omit<api.FormField, "choices" | "fields"> & {
    choices: (api.FieldChoice & { text?: string })[];
    fields: FormField[];
    label?: string;
    /** Its choices are found by searching, and may still be on their way. */
    searched?: boolean;
  };
  type QuickField = api.QuickField;
  type Bounds = { low: string; high: string };
  /** What the odds of both games have in common, and what the page shows of the rest. */
  type Outcome = Pick<api.WarmachineOutcome, "chance" | "label"> & Partial<api.WarmachineOutcome>;
  type Odds = Pick<api.WarmachineOdds, "low" | "high" | "exact" | "value" | "goal" | "notes"> & {
    outcomes: Outcome[];
    losses?: api.BatailleLosses;
  };
  type ChargeOption = Answers["options"]["options"][number];
  type Lanes = api.WarmachineOption;
  type Routes = api.BatailleOption;
  type Plan = Answers["plan"]["plans"][number];
  type TablePlan = api.WarmachinePlan;
  type MapPlan = api.BataillePlan;
  type MapPlans = api.BatailleChargePlans;
  type TableThreats = api.WarmachineThreats;
  type MapThreats = api.BatailleThreats;
  type RunMove = api.WarmachineRunMove;
  type TableReport = api.WarmachineReport;
  type MapReport = api.BatailleReport;

  type EngineStatus = { state: "loading" | "ready" | "down"; share: number };
  type Send = (command: string, body: string, signal: AbortSignal) => Promise<unknown>;
  /** Null if the call was given up, or the engine is down. */
  type Engine = <C extends Command>(
    command: C,
    request: Requests[C],
    signal?: AbortSignal,
  ) => Promise<Reply<C> | null>;
  type Question = { command: Command; request: Requests[Command]; about: string };
  type Asked<C extends Command> = { key: string; request: Requests[C] };
  type Known<C extends Command> = Asked<C> & { answer: Reply<C>; fresh: boolean };
  /** One question: as it now stands, as it was last sent, and as it was last answered. */
  interface Slot {
    command: Command;
    wanted: Asked<Command> | null;
    sent: { key: string; call: AbortController } | null;
    got: (Asked<Command> & { answer: Reply<Command> }) | null;
    failed?: string;
  }

  // Scenarios, as a file spells them

  type GameName = "warmachine" | "bataille";
  type Fields = Record<string, unknown>;
  type Path = readonly (string | number)[];
  /** Inches on a table, or the labels of hexes on a map. */
  type Place = Point | string[];
  type ListName = "models" | "units" | "leaders";
  type TableFile = api.WarmachineScenario;
  type MapFile = api.BatailleScenario;
  /** One item of a list that a file may leave out. */
  type Item<List extends readonly unknown[] | undefined> = NonNullable<List>[number];
  /** `x-error` is the page's own: how far a photo may have misplaced the piece. */
  type Entry = { id: string; name?: string; "x-error"?: number };
  type PieceEntry = Entry & { side: string } & Pick<Item<TableFile["models"]>, "profile" | "unit">;
  type ModelEntry = PieceEntry &
    Omit<Item<TableFile["models"]>, "grid"> &
    Partial<Pick<api.WarmachinePiece, "grid">>;
  type CounterEntry = PieceEntry & Item<MapFile["units"]> & Item<MapFile["leaders"]>;
  type Listed = { list: ListName; state?: string };
  type Piece = PieceEntry & Listed & { at?: Place };
  type Standing = Piece & { at: Place };
  type Model = Listed & ModelEntry & { at: Point };
  type Counter = Listed & CounterEntry & { at: string[] };
  type Arm = Item<ModelEntry["guns"]> & Item<ModelEntry["spells"]>;
  type Profile = Pick<CounterEntry, "name" | "arm"> & { size?: number };
  type Terrain = Item<TableFile["terrain"]>;
  type ShapeName = "polygon" | "rect" | "circle";
  type Shape = Pick<Terrain, ShapeName>;
  type HexMap = NonNullable<MapFile["map"]>;
  /** A built-in chart's name, or the player's own as far as he has typed it. */
  type Chart = string | Fields;
  /** What the page holds of the keys that both games have, or that may name another file. */
  type Loaded = {
    game: GameName;
    options?: TableFile["options"] & MapFile["options"];
    profiles?: Record<string, Profile>;
    chart?: Chart;
    models?: ModelEntry[];
    units?: CounterEntry[];
    leaders?: CounterEntry[];
  };
  type Scenario = Loaded & Omit<TableFile & MapFile, keyof Loaded>;
  /** A scenario without its record. */
  type Position = Omit<Scenario, "play">;

  // What the browser keeps

  /** `used` is when it was last opened or changed. One that is `deleted` is in the bin. */
  type Kept = { id: string; used: number; deleted?: boolean };
  /** A table is replaced, never changed. */
  interface Table extends Kept {
    position: Position;
    play: string[];
    /** The opened file's text, until the position is edited, and from then on its comments. */
    source: string | null;
    comments?: string[];
    name: string;
    picture?: Picture;
    /** By email: the player's own side, and how many steps can no longer be taken back. */
    side?: string;
    sealed?: number;
    /** The side that chargeline plays. */
    against?: string;
  }
  interface Saved extends Kept {
    kind: "attacker" | "defender" | "chart" | "profiles" | "fill";
    game: GameName;
    name: string;
    data: Fields;
  }
  /** A picture under the board. `at` is where its top left corner lies, and `angle` is in radians. */
  interface Picture {
    key: string;
    width: number;
    height: number;
    at: Point;
    scale: number;
    angle: number;
    opacity: number;
    photo?: Photo;
  }
  /** A point that the player tapped, and how far off it may be. */
  type Tap = { at: Point; error: number };
  /** What straightened a photo: four taps in its own pixels, and their `known` places on the board. */
  type Photo = { taps: Tap[]; known: Point[] };

  // The state

  type Tab = "setup" | "can" | "referee" | "plans";
  type Search = "plan" | "run" | "phase" | "threat";
  type Aim = { kind: "aim"; heading: number; inches: number; snap: number };
  /** An offer that taps complete: `words` follow its step, and `places` are where they were. */
  type PathTool = { kind: "path"; offer: Offer; words: string[]; places: Place[] };
  type TerrainTool = { kind: "terrain"; terrain: string; shape: ShapeName; points: Point[] };
  type PaintTool = { kind: "paint"; layer: "hexes" | "hexsides"; terrain: string };
  type MarkTool = { kind: "mark-picture"; count: 2 | 4; taps: Tap[] };
  type DeployTool = { kind: "deploy"; skipped: string[] };
  /** What is in the player's hand. */
  type Tool =
    | { kind: "held"; places: Record<string, Place> }
    | { kind: "turn"; facing: number }
    | { kind: "choose"; at: Point; ids: string[] }
    | { kind: "slide-picture" }
    | Aim
    | PathTool
    | TerrainTool
    | PaintTool
    | MarkTool
    | DeployTool;

  /** A charge or a run that the engine is asked to advise on. */
  type Intent = Pick<
    Requests["advice"],
    "kind" | "by" | "target" | "goal" | "leader" | "charges-only"
  >;
  type Asking = {
    search: Search;
    goal: string;
    effort: number;
    leader: string;
    /** The models picked for a run at one target. None means any. */
    runners: string[];
    chargesOnly: boolean;
  };
  type Snapshot = Pick<Session, "table" | "shown" | "waiting" | "plan">;

  interface Decision {
    tool: Tool | null;
    /** Why the last step or edit was not taken. */
    refused: Failure | null;
    /** The ruling whose marks are drawn. */
    proof: Pick<LoggedRuling, "step" | "index"> | null;
    /** Which plan or threat is laid over the board. */
    preview: number;
    /** How long the record was before the last steps were played. */
    since: number | null;
    /** What the opponent has just played. */
    said: Answers["respond"]["moves"];
  }

  interface Session extends Decision {
    table: Table;
    past: Snapshot[];
    future: Snapshot[];
    /** What the last change was part of, such as a drag. */
    stroke: unknown;
    /** How many steps of the record the board shows. */
    shown: number;
    tab: Tab;
    view: View;
    selected: string | null;
    lastSelected: string | null;
    target: string | null;
    /** The side that new pieces join. */
    side: string;
    /** Whether a unit's troopers are dragged as one. */
    together: boolean;
    /** The cavalry that is not to be named for this charge phase. */
    resting: string[];
    asking: Asking;
    /** Whether each choice shows its odds. */
    hints: boolean;
    /** The plan being followed, and the record that it began from. */
    plan: (Intent & { record: string[] }) | null;
    /** The rest of a route, kept while the other side answers. */
    waiting: Route | null;
    dice: number[];
    /** For the next roll. */
    note: string;
    /** The step being typed. Null while its field is shut. */
    draft: string | null;
    playing: boolean;
    /** How many decisions have been played since the table was opened. */
    decisions: number;
    /** How much of a long log is drawn. */
    pages: number;
  }

  interface Quick {
    game: GameName;
    flags: Partial<Record<GameName, Fields>>;
    /** The attackers of a run, and which of them is in `flags`. Empty for a lone attacker. */
    run: Fields[];
    editing: number;
    effort: number;
  }

  interface Importing {
    content: File | string;
    kind?: string;
    found?: Answers["identify"];
    encoding?: string;
    side?: string;
    module?: File;
    lists?: string[];
    list?: number;
    questions?: Answers["import"]["questions"];
    answers?: Fields;
    busy?: boolean;
    failure?: Failure | null;
    done?: { text: string; notes: Told[]; next?: string; more?: Importing };
  }

  /** The form for an ability of the player's own. With a `source`, the record is typed out. */
  interface AbilityDraft {
    id?: string;
    source?: string;
    name?: string;
    text?: string;
    holder?: string;
    range?: number;
    condition?: string;
    numbers: Fields;
    reroll?: string;
    failure?: Failure;
  }

  interface Dialog {
    key: string;
    title: string;
    body: () => Child;
    wide?: boolean;
    questions?: () => Question[];
  }

  interface State extends Session {
    games: Record<GameName, Game>;
    engine: Engine;
    /** Has the state saved, its questions asked, and the page drawn. */
    changed: () => void;
    screen: "start" | "table" | "quick";
    lang: string;
    theme: "light" | "dark" | null;
    /** Whether the board has most of a phone's screen. */
    tall: boolean;
    status: EngineStatus;
    offline: "preparing" | "ready" | "failed" | null;
    persistent: boolean;
    answers: Map<string, Slot>;
    queue: Promise<unknown>;
    tables: Table[];
    saved: Saved[];
    /** The pictures fetched so far, by key. */
    images: Record<string, string>;
    unsaved: boolean;
    quick: Quick;
    importing: Importing | null;
    ability: AbilityDraft | null;
    openRule: { place: string; rule: string } | null;
    /** The list that is being searched, and for what. */
    searching: { key: string; text: string } | null;
    dialog: Dialog | null;
    toast: { text: string; undo?: () => unknown } | null;
  }

  // The board

  /** In the board's own units, with y downward. */
  type Point = [number, number];
  type Box = { left: number; top: number; right: number; bottom: number };
  /** `scale` is pixels to a unit: an inch, or a hex. `x` and `y` are at the screen's centre. */
  interface View {
    x: number;
    y: number;
    scale: number;
    width: number;
    height: number;
    framed: boolean;
    /** Whether the player has panned or zoomed, and whether he has zoomed. */
    touched: boolean;
    zoomed: boolean;
    /** What was last brought into sight. */
    seen: string;
  }
  /** Text over the board. It keeps `clear` of `at` by so many units. */
  type Tag = { at: Point; text: string; look: string; clear?: number };
  /**
   * Drawn under the pieces and over them. `sight` are points to bring into view, and `close` asks
   * for a scale at which they can be tapped.
   */
  type Overlay = { under?: Child; over?: Child; tags?: Tag[]; sight?: Point[]; close?: boolean };
  type Feature = Required<Pick<Terrain, "id" | "name" | "kind">> &
    Pick<Tag, "at" | "clear"> & { outline: Point[] };
  /** What one press on the board does. With no `move`, a drag pans. */
  interface Gesture {
    tap?: (point: Point) => unknown;
    move?: (point: Point) => unknown;
    drop?: (point: Point) => unknown;
    cancel?: () => unknown;
    /** Whether a second tap at once counts too. */
    repeats?: boolean;
  }
  type Action = [label: string, act: () => unknown];

  /** A board adapter: all that the page does differently for one game. */
  interface Game {
    blank: Position;
    sides: string[];
    searches: Search[];
    /** The kinds of offer that are shown whichever piece is selected. */
    forAnyone: string[];
    /** The kinds of offer that have controls of their own, in place of plain buttons. */
    ownControls: string[];
    /** Whether its own overlays show the way that an open card would go. */
    drawsRoutes?: boolean;
    /** Steps to start typing from, with `ID` for the selected piece. */
    otherSteps: Record<string, string>;
    /** In the board's units: a pattern's size, the room round the pieces, and a side's home. */
    tile: number;
    margin: number;
    homeOffset: number;
    /** The scale at which pieces are easy to see. */
    closeScale: number;

    bounds(state: State): Box | null;
    /** The size of a board that has corners to photograph. */
    rectangle?(state: State): Point;
    spot(state: State, at: Place): Point | undefined;
    placeAt(state: State, point: Point): Place | undefined;
    /** The path of a mark that shades an area. */
    area(state: State, mark: Mark): string;
    /** How far to keep clear of a piece's centre. */
    girth(piece: Piece): number;
    piecesAt(state: State, point: Point): Standing[];
    features(state: State): Feature[];

    ground(state: State, picture: Child): Child;
    pieces(state: State, pieces: Standing[], roleOf: (id: string) => string): Child;
    overlays(state: State): Overlay[];
    inset(state: State): Child;

    questions(state: State): Question[];
    /** What to ask about the threats to a piece before the full answer. */
    threatQuestions(state: State, id: string): Question[];
    showsLanes(state: State): boolean;
    /** The record with pieces moved to where they are held. */
    supposing(state: State, held: [string, Place][]): { steps: string[] };
    distance(option: ChargeOption): number;
    reach(option: ChargeOption, odds: object | null): string;
    /** The steps that must come before a charge by these pieces. */
    preamble(state: State, by: readonly string[]): string[];
    /** How to play one of the plans: its first steps, and what to advise on after them. */
    following(
      state: State,
      plans: Answers["plan"],
      index: number,
    ): { steps: string[]; intent: Intent } | null;
    quarry?(state: State, selected: Standing): string | undefined;
    /** What else a plan's card shows, such as its moves in order. */
    planSummary(state: State, plan: Plan): Child;

    /** The game's own gesture for a press, if it has one there. */
    press(state: State, point: Point, under: Standing[]): Gesture | null;
    movesWith(state: State, piece: Standing): Standing[];
    dragged(state: State, piece: Standing, from: Point, to: Point): Place | null;
    nudge(state: State, way: Point, far: boolean): (() => unknown) | undefined;
    key(state: State, key: string): (() => unknown) | undefined;
    /** Give a new or copied entry of `list` a free place near a point. */
    deploy(state: State, draft: Position, entry: Entry, list: string, near: Point): void;
    listFor(profile: Profile): ListName;

    summary(piece: object): string;
    newcomers(state: State): Action[];
    /** The form of the selected piece, or else of the selected terrain. */
    form(state: State, piece: Piece | undefined): Child;
    groundTools(state: State): Child;
    settings(state: State): Child;
    card(state: State, piece: Standing): Child;
    track(state: State): Child;
    idle(state: State): string;
    /** The pieces of the side in turn that have yet to act. */
    yetToAct(state: State): string[];
    /** What the lanes or routes on the board mean. */
    legend: [look: string, key: string][];
    /** Its own controls, above the offers' buttons and below them. */
    controls(state: State): Child;
    moreControls(state: State): Child;
    beforeCharging(state: State): Child;
    threatSummary(state: State, answer: TableThreats | MapThreats): Child;
  }

  // Views

  type Labelled = [value: string, label: string];
  type Props = Fields & {
    vars?: Record<string, number>;
    mounted?: (node: HTMLElement) => unknown;
  };
  interface VNode {
    /** A tag and its classes, or "" for text. */
    selector: string;
    props: Props;
    children: VNode[];
    text?: string;
    node?: any;
  }
  type Child = VNode | string | number | false | null | undefined | readonly Child[];
}
