// Written by `make declarations` from `tysiac.protocol`. Do not edit.

/** Each request, with its answer. */
export type Calls = {
  AnswerPuzzle: [AnswerPuzzle, Marking];
  ChangeSettings: [ChangeSettings, null];
  CheckGames: [CheckGames, number];
  CheckMove: [CheckMove, Verdict | null];
  CompareFive: [CompareFive, FiveSheet];
  CopyNow: [CopyNow, Copied];
  DeleteGame: [DeleteGame, null];
  DeletePad: [DeletePad, null];
  DeleteRules: [DeleteRules, KeptSets];
  Exchange: [Exchange, Exchanged];
  ExplainMove: [ExplainMove, MoveExplained];
  ExplainPuzzle: [ExplainPuzzle, Verdict];
  ExportGame: [ExportGame, RecordFile];
  FinishLesson: [FinishLesson, Course];
  Forget: [Forget, null];
  GetAchievements: [GetAchievements, Achievements];
  GetAdvice: [GetAdvice, Hint];
  GetAdviceExample: [GetAdviceExample, Example];
  GetCalendar: [GetCalendar, Calendar];
  GetChallenges: [GetChallenges, Array<ListedChallenge>];
  GetCopy: [GetCopy, CopyState];
  GetCourse: [GetCourse, Course];
  GetCourseLesson: [GetCourseLesson, CourseLesson];
  GetCoursePuzzle: [GetCoursePuzzle, string];
  GetDrillQuestion: [GetDrillQuestion, DrillQuestion | null];
  GetExample: [GetExample, Example];
  GetFive: [GetFive, FiveSheet];
  GetFiveOfTable: [GetFiveOfTable, FivePlace];
  GetGrades: [GetGrades, Grades];
  GetHint: [GetHint, Hint];
  GetHistory: [GetHistory, HistoryPage];
  GetHome: [GetHome, Home];
  GetInvitation: [GetInvitation, Invitation];
  GetLadder: [GetLadder, Array<RungRecord>];
  GetLesson: [GetLesson, Array<LessonStep>];
  GetNextPuzzle: [GetNextPuzzle, string];
  GetNoticed: [GetNoticed, Noticed];
  GetOpponents: [GetOpponents, Array<Opponent>];
  GetOutline: [GetOutline, Outline];
  GetPad: [GetPad, ShownPad];
  GetPadQuestions: [GetPadQuestions, PadQuestions];
  GetPastExample: [GetPastExample, Example];
  GetPuzzle: [GetPuzzle, PuzzleView];
  GetPuzzleExample: [GetPuzzleExample, Example];
  GetPuzzleProgress: [GetPuzzleProgress, PuzzleProgress];
  GetQuestion: [GetQuestion, Asked];
  GetRating: [GetRating, PlayerRating];
  GetRatingChange: [GetRatingChange, RatingChange];
  GetRatingHistory: [GetRatingHistory, RatingHistory];
  GetReady: [GetReady, boolean];
  GetServerGames: [GetServerGames, Record<string, Item | null>];
  GetSettings: [GetSettings, Record<string, boolean | number | string | Record<string, boolean | number | string | null> | null> | null];
  GetStatistics: [GetStatistics, Statistics];
  GetSteps: [GetSteps, DealSteps];
  GetTable: [GetTable, Snapshot];
  GetThemes: [GetThemes, Array<ThemePage>];
  GetUngraded: [GetUngraded, Array<Ungraded>];
  GetWeek: [GetWeek, Week];
  GradeFive: [GradeFive, FiveSheet];
  ImportGames: [ImportGames, Imported];
  Invite: [Invite, SharedLink];
  Join: [Join, Seated];
  JoinHistory: [JoinHistory, null];
  KeepRealDeal: [KeepRealDeal, Created];
  KeepRules: [KeepRules, KeptSets];
  ListPads: [ListPads, Array<ListedPad>];
  ListServerGames: [ListServerGames, Record<string, string>];
  LoadGames: [LoadGames, Loaded];
  MakeHistoryLink: [MakeHistoryLink, SharedLink];
  MakeSeatLink: [MakeSeatLink, SharedLink];
  NewChallenge: [NewChallenge, Created];
  NewPad: [NewPad, Created];
  NewTable: [NewTable, Created];
  OpenChallenge: [OpenChallenge, FiveSheet];
  OpenNetwork: [OpenNetwork, null];
  PlayFive: [PlayFive, Created];
  PreviewPad: [PreviewPad, PadSheet];
  RemovePerson: [RemovePerson, null];
  RenameRules: [RenameRules, KeptSets];
  Replay: [Replay, Created];
  Retry: [Retry, Retried];
  SaveGames: [SaveGames, SavedFile];
  SavePad: [SavePad, ShownPad];
  SendChallenge: [SendChallenge, string];
  SetCopy: [SetCopy, CopyState];
  ShareDay: [ShareDay, string];
  StartRung: [StartRung, FiveSheet];
  TakeHistory: [TakeHistory, null];
  TakeSeat: [TakeSeat, Seated];
  Withdraw: [Withdraw, null];
};

export type Command = MoveCommand | PlainCommand | AnswerCommand | SayCommand | SeatCommand | LookCommand | AdmitCommand | RematchCommand;

export type TableMessage = Snapshot | Accepted | Refused | Pong | Trouble | Compiling;

export type Accepted = {
  type: "ok";
  id: number | null;
  revision: number;
};

export type Achievements = {
  rating: PlayerRating;
  streaks: Record<string, number>;
};

export type AdmitCommand = {
  type: "admit";
  name: string;
  seat: number | null;
};

export type AnswerCommand = {
  type: "answer";
  agree: boolean;
};

export type AnswerPuzzle = {
  puzzle: string;
  move?: string | null;
};

export type Asked = {
  question: Question;
  game: DealView | null;
  advice: boolean;
  score: SheetRow | null;
  next: NextDeal | null;
};

export type Calendar = {
  first: string;
  days: Array<CalendarDay>;
  streak: number;
  longest: number;
};

export type CalendarDay = {
  day: string;
  preset: string;
  deals: number;
  done: boolean;
  on_its_day: boolean;
};

export type ChangeSettings = {
  changes: Record<string, boolean | number | string | Record<string, boolean | number | string | null> | null>;
};

export type CheckGames = {
  file: Blob;
};

export type CheckMove = {
  table: string;
  deal: number;
  ply: number;
  move: string;
  seat?: number | null;
};

export type CompareFive = {
  five: string;
  deal: number;
};

export type Compiling = {
  type: "warming";
  ready: boolean;
};

export type Concession = {
  lines: Array<SheetLine>;
  left: number | null;
};

export type Consequences = {
  barrel?: number | null;
  fall?: number | null;
  share?: number;
  sitter_ace?: number;
  resets?: Array<number>;
  following?: PlayExample;
  trumping?: PlayExample;
  rounded?: Array<[number, number]>;
  enough?: number;
};

export type ContractChance = {
  contract: number;
  chance: number;
  chance_shown: string;
};

export type Copied = {
  state: CopyState;
  sent: number;
  arrived: number;
  settings: boolean;
  more: boolean;
};

export type CopyNow = {
  playing?: boolean;
};

export type CopyState = {
  on: boolean;
  deleting: boolean;
  copied: number | null;
  full: boolean;
  megabytes: number;
};

export type CostliestLesson = {
  theme: string;
  deal: number;
  ply: number;
  table: string;
};

export type Count = {
  dealt: number;
  expected: number;
  variance: number;
};

export type CountLine = {
  label: Phrase;
  points: number;
};

export type Course = {
  chapters: Array<CourseChapter>;
  next: CourseStep | null;
};

export type CourseChapter = {
  name: string;
  steps: Array<CourseStep>;
};

export type CourseLesson = {
  rules: Rules;
  paragraphs: Array<string>;
  scenes: Array<CourseScene>;
};

export type CourseScene = {
  scores: Array<number>;
  steps: Array<Step>;
  tasks: Array<CourseTask>;
};

export type CourseStep = {
  chapter: string;
  kind: "lesson" | "puzzle" | "opponent";
  name: string;
  done: boolean;
};

export type CourseTask = {
  made: number;
  choices: Array<string>;
  right: Array<string>;
  forbidden: Record<string, Why>;
  ask: Phrase;
  retry: Phrase;
  why: Phrase;
  rules: Array<string>;
};

export type Created = {
  id: string;
};

export type Curtain = {
  seat: number;
  recap: Recap;
};

export type DealRow = {
  bidder: number | null;
  contract: number;
  ending: string;
  changes: Array<number>;
};

export type DealScore = {
  ending: "made" | "missed" | "conceded" | "redeal";
  bidder: number | null;
  contract: number;
  change: number;
  net: number;
};

export type DealSteps = {
  id: string;
  imported: boolean;
  seat: number;
  seats: Array<number>;
  names: Array<string | null>;
  opponents: Array<string | null>;
  deals: number;
  row: DealRow;
  steps: Array<Step>;
  earlier: boolean;
  stood_in: Array<number>;
  played_out: Array<number>;
};

export type DealSummary = {
  number: number;
  dealer: number;
  ending: "played" | "conceded" | "redeal";
  bidder: number | null;
  contract: number;
  needed: number;
  made: boolean;
  cards: Array<number>;
  marriages: Array<number>;
  tricks: Array<number>;
  sitter: number | null;
  dark: boolean;
  golden: boolean;
  winner: number | null;
  lines: Array<SheetLine>;
  names?: Array<string | null>;
  open: OpenCards;
  redeal_cause: string | null;
};

export type DealView = {
  deal: number;
  phase: "dark" | "auction" | "take" | "give" | "discard" | "contract" | "play" | "over";
  dealer: number;
  sitter: number | null;
  turn: number | null;
  winner: number | null;
  golden: boolean;
  dark: boolean;
  scores: Array<number>;
  standings: Array<Standing>;
  on_barrel: Array<boolean>;
  silenced: Array<boolean>;
  hand: Array<string>;
  hand_sizes: Array<number>;
  musik: Array<string>;
  musik_sizes: Array<number>;
  received: Array<string>;
  bid: number | null;
  bids: Array<number>;
  bidder: number | null;
  auction_over: boolean;
  passed: Array<boolean>;
  contract: number | null;
  needed: number;
  trumps: "H" | "D" | "C" | "S" | null;
  marriages: Array<MarriageInfo>;
  trick: Array<[number, string]>;
  last_trick: LastTrick | null;
  tricks: Array<number>;
  points: Array<number>;
  history: Array<[number, string]>;
  legal: Array<string>;
  refused: Record<string, Why>;
  redeal_cause: string | null;
  concession: Concession | null;
};

export type Decision = {
  ply: number;
  stage: string;
  trick: number;
  verdict: Verdict;
  hindsight: Hindsight | null;
};

export type DeleteGame = {
  game: string;
};

export type DeletePad = {
  id: string;
};

export type DeleteRules = {
  name: string;
};

export type DrillQuestion = {
  topic: "trumps" | "high" | "needs";
  card: string | null;
  choices: Array<number>;
  answer: number;
  places: Array<["played" | "yours" | "discarded" | "out", Array<string>]>;
  tricks: Array<[Array<string>, number]>;
};

export type Envelope = {
  command: MoveCommand | PlainCommand | AnswerCommand | SayCommand | SeatCommand | LookCommand | AdmitCommand | RematchCommand | Ping;
  revision?: number;
  id?: number | null;
};

export type Example = {
  seat: number;
  lines: Array<ExampleLine>;
};

export type ExampleLine = {
  move: string;
  steps: Array<Step>;
  ending: Phrase;
  label: Phrase;
};

export type Exchange = {
  mark: Mark;
  items?: Array<Item>;
  turn_on?: boolean | null;
};

export type Exchanged = {
  mark: Mark;
  items?: Array<Item>;
  behind?: boolean;
  left_out?: Array<string>;
  on?: boolean;
};

export type ExplainMove = {
  game: string;
  deal: number;
  ply: number;
};

export type ExplainPuzzle = {
  puzzle: string;
  move?: string | null;
};

export type Explanation = {
  sentences: Array<Phrase>;
  moves: Array<string>;
  theme: "count_before_bidding" | "bid_good_hand" | "pass_and_defend" | "count_before_raising" | "name_full_value" | "when_to_concede" | "half_marriage" | "keep_marriage" | "keep_length" | "make_void" | "win_before_declaring" | "declare_in_time" | "marriage_order" | "cash_aces" | "draw_trumps" | "mind_trumps" | "drive_out" | "keep_entry" | "guard_ten" | "feed_partner" | "break_marriage" | "keep_lead" | "give_cheaply" | "keep_winner" | "watch_score" | null;
  count: Array<CountLine>;
  chances: Array<ContractChance>;
};

export type ExportGame = {
  game: string;
  language?: string;
};

export type Facts = {
  deals: number;
  hands: number;
  contracts: number;
  made: number;
  aces: Count;
  marriages: Count;
};

export type FinishLesson = {
  lesson: string;
};

export type FivePlace = {
  deal: number;
  sheet: FiveSheet;
};

export type FiveRow = {
  own: DealScore;
  master: DealScore | null;
  parting: Parting | null;
  lost: number | null;
};

export type FiveSheet = {
  id: string;
  day: string | null;
  preset: string | null;
  opponent: string | null;
  others: Array<string>;
  rules: Rules;
  length: number;
  received: boolean;
  rows: Array<FiveRow>;
  in_play: boolean;
  rivals: Array<RivalColumn>;
};

export type FixedNumbers = {
  ranks: Array<[string, number]>;
  marriages: Record<string, number>;
  ace_marriage: number;
  pack: number;
  opening: number;
  bolts_to_fine: number;
  falls_to_reset: number;
  silence: number;
};

export type Forget = {
};

export type GetAchievements = {
};

export type GetAdvice = {
  real: RealDeal;
};

export type GetAdviceExample = {
  real: RealDeal;
  better: string;
  other: string;
};

export type GetCalendar = {
  today: string;
};

export type GetChallenges = {
};

export type GetCopy = {
};

export type GetCourse = {
};

export type GetCourseLesson = {
  lesson: string;
  rules: Rules;
};

export type GetCoursePuzzle = {
  chapter: string;
  place: number;
  rules: Rules;
};

export type GetDrillQuestion = {
  table: string;
  ply: number;
};

export type GetExample = {
  table: string;
  deal: number;
  ply: number;
  better: string;
  other: string;
  seat?: number | null;
};

export type GetFive = {
  five: string;
};

export type GetFiveOfTable = {
  table: string;
};

export type GetGrades = {
  game: string;
  deal: number;
  seat?: number | null;
};

export type GetHint = {
  table: string;
  deal: number;
  ply: number;
  seat?: number | null;
};

export type GetHistory = {
  offset?: number;
};

export type GetHome = {
};

export type GetInvitation = {
  token: string;
};

export type GetLadder = {
};

export type GetLesson = {
  rules: Rules;
};

export type GetNextPuzzle = {
  preset?: string;
  theme?: "count_before_bidding" | "bid_good_hand" | "pass_and_defend" | "count_before_raising" | "name_full_value" | "when_to_concede" | "half_marriage" | "keep_marriage" | "keep_length" | "make_void" | "win_before_declaring" | "declare_in_time" | "marriage_order" | "cash_aces" | "draw_trumps" | "mind_trumps" | "drive_out" | "keep_entry" | "guard_ten" | "feed_partner" | "break_marriage" | "keep_lead" | "give_cheaply" | "keep_winner" | "watch_score" | null;
  after?: string | null;
};

export type GetNoticed = {
};

export type GetOpponents = {
};

export type GetOutline = {
  game: string;
};

export type GetPad = {
  id: string;
};

export type GetPadQuestions = {
  rules: Rules;
};

export type GetPastExample = {
  game: string;
  deal: number;
  ply: number;
  better: string;
  other: string;
};

export type GetPuzzle = {
  puzzle: string;
};

export type GetPuzzleExample = {
  puzzle: string;
  better: string;
  other: string;
};

export type GetPuzzleProgress = {
};

export type GetQuestion = {
  real: RealDeal;
};

export type GetRating = {
};

export type GetRatingChange = {
  game?: string | null;
  five?: string | null;
};

export type GetRatingHistory = {
};

export type GetReady = {
};

export type GetServerGames = {
  keys: Array<string>;
};

export type GetSettings = {
};

export type GetStatistics = {
};

export type GetSteps = {
  game: string;
  deal: number;
  seat?: number | null;
};

export type GetTable = {
  table: string;
};

export type GetThemes = {
};

export type GetUngraded = {
};

export type GetWeek = {
  day: string;
};

export type GradeFive = {
  five: string;
  deal: number;
};

export type Grades = {
  decisions: Array<Decision>;
  split: Split | null;
  left_out: "earlier" | "stood_in" | null;
  summary: Phrase;
  costliest: number | null;
};

export type Hindsight = {
  line: Array<[number, string]>;
  best: number;
  played: number;
};

export type Hint = {
  suggestions: Array<Suggestion>;
  why: Explanation;
  leading: boolean;
};

export type HistoryPage = {
  games: Array<ListedGame>;
  more: boolean;
};

export type Home = {
  options: Record<string, Option>;
  presets: Record<string, Rules>;
  numbers: FixedNumbers;
  cases: Array<RuleCase>;
  name: string | null;
  unfinished: Array<UnfinishedGame>;
  sets: Array<RuleSet>;
  daily: Array<CalendarDay>;
  ready: boolean;
};

export type ImportGames = {
  file: Blob;
};

export type Imported = {
  id: string;
  games: number;
};

export type Invitation = {
  rules: Rules;
  level: string;
  opponents: Array<string | null>;
  hints: boolean;
  take_backs: boolean;
  host: string | null;
  names: Array<string | null>;
  free: number;
  started: boolean;
  over: boolean;
  by_request: boolean;
  asked: "waiting" | "promised" | "refused" | "lapsed" | null;
  may_ask: boolean;
  deserted: boolean;
  table: string | null;
};

export type Invite = {
  table: string;
};

export type Item = {
  name: string;
  body: string;
  replaces?: Array<string>;
};

export type Join = {
  token: string;
  name: string;
};

export type JoinHistory = {
  token: string;
};

export type KeepRealDeal = {
  real: RealDeal;
  names: Array<string>;
};

export type KeepRules = {
  name: string;
  rules: Record<string, boolean | number | string>;
  replace?: boolean;
};

export type KeptSets = {
  name: string;
  sets: Array<RuleSet>;
};

export type LastTrick = {
  cards: Array<[number, string]>;
  winner: number;
};

export type LessonStep = {
  made: number;
  note: string;
  move: string | null;
  cards: Array<string>;
  spotlight: "contract" | "trumps" | null;
};

export type ListPads = {
};

export type ListServerGames = {
};

export type ListedChallenge = {
  id: string;
  when: number;
  deals: number;
  done: boolean;
  total: number;
  rivals: Array<string>;
};

export type ListedGame = {
  id: string;
  when: number;
  seat: number;
  names: Array<string | null>;
  scores: Array<number>;
  winner: number | null;
  deals: number;
  imported: boolean;
  with_friends: boolean;
  one_phone: boolean;
  level: string | null;
  opponents: Array<string | null>;
  taken_back: boolean;
};

export type ListedPad = {
  id: string;
  names: Array<string>;
  totals: Array<number>;
  updated: number;
};

export type LoadGames = {
  file: Blob;
};

export type Loaded = {
  games: number;
  pads: number;
  fives: number;
  rungs: number;
  puzzles: number;
  steps: number;
  family: number;
  sets: number;
  settings: number;
  known: number;
  settings_skipped: number;
  pads_left_out: number;
  sets_left_out: number;
};

export type LookCommand = {
  type: "look";
  seat: number;
};

export type Luck = {
  dealt: number;
  expected: number;
  verdict: string;
};

export type MakeHistoryLink = {
  afresh?: boolean;
};

export type MakeSeatLink = {
  table: string;
  seat: number;
};

export type Mark = {
  copy?: string;
  number?: number;
};

export type Marking = {
  right: boolean;
  best: string;
  rating: number;
  change: number | null;
  difficulty: number | null;
  back_in: number | null;
};

export type Marks = {
  kind: "bolts" | "bombs" | "concessions" | "barrel" | "attempts" | "falls" | "silenced";
  limit: number | null;
  seats: Array<[number, number]>;
};

export type MarriageInfo = {
  seat: number;
  suit: "H" | "D" | "C" | "S" | null;
  points: number;
};

export type Match = {
  five: string;
  lead: number;
};

export type Mean = {
  decisions: number;
  loss: number | null;
  margin: number | null;
};

export type ModeInfo = {
  with_friends: boolean;
  one_deal: boolean;
};

export type MoveCommand = {
  type: "move";
  move: string;
  auto?: boolean;
};

export type MoveExplained = {
  seat: number;
  verdict: Verdict;
  slip: Phrase | null;
};

export type NewChallenge = {
  rules?: Record<string, boolean | number | string>;
};

export type NewPad = {
  key: string;
  pad: Pad;
};

export type NewTable = {
  key?: string | null;
  kind?: "solo" | "friends" | "lesson" | "drill" | "one_phone";
  rules?: Record<string, boolean | number | string>;
  level?: string;
  opponents?: Array<string>;
  name?: string | null;
  others?: Array<string | null>;
  hints?: boolean;
  take_backs?: boolean;
};

export type News = {
  type: string;
  seat?: number;
  move?: string;
  phrase?: string;
  name?: string | null;
  lapsed?: boolean;
};

export type NextDeal = {
  dealer: number;
  start: Array<Start>;
  deals_before: number;
  golden_made: boolean;
};

export type Noticed = {
  watched: number;
  forgotten: boolean;
  habits: Array<NoticedHabit>;
};

export type NoticedHabit = {
  title: Phrase;
  count: Phrase;
  example: Phrase;
  theme: "count_before_bidding" | "bid_good_hand" | "pass_and_defend" | "count_before_raising" | "name_full_value" | "when_to_concede" | "half_marriage" | "keep_marriage" | "keep_length" | "make_void" | "win_before_declaring" | "declare_in_time" | "marriage_order" | "cash_aces" | "draw_trumps" | "mind_trumps" | "drive_out" | "keep_entry" | "guard_ten" | "feed_partner" | "break_marriage" | "keep_lead" | "give_cheaply" | "keep_winner" | "watch_score";
  game: string;
  deal: number;
  ply: number;
};

export type Offers = {
  take_back: boolean;
  play_out: boolean;
  next: boolean;
};

export type OpenCards = {
  hands: Array<Array<string>>;
  musiks: Array<Array<string>>;
};

export type OpenChallenge = {
  code: string;
};

export type OpenNetwork = {
};

export type Opponent = {
  id: string;
  rating: number;
  margin: number;
  games: number;
  won: number;
};

export type Option = {
  values: Array<boolean | number | string>;
  group: string;
  needs: Record<string, Array<boolean | number | string>>;
  needs_any: Array<Record<string, Array<boolean | number | string>>>;
};

export type Outline = {
  id: string;
  imported: boolean;
  seat: number;
  seats: Array<number>;
  names: Array<string | null>;
  opponents: Array<string | null>;
  names_by_deal: Array<Array<string | null>>;
  scores: Array<number>;
  winner: number | null;
  deals: Array<DealRow>;
  chances: Array<Array<number>>;
};

export type Pad = {
  names: Array<string>;
  rules: Rules;
  dealer: number;
  rows: Array<PadDeal>;
  start: Array<Start>;
  deals_before: number;
  next_dealer: number | null;
  golden_made: boolean;
};

export type PadDeal = {
  dealer: number;
  bidder: number;
  contract: number;
  conceded: boolean;
  dark: boolean;
  cards: Array<number>;
  marriages: Record<string, number>;
  nines: number | null;
};

export type PadQuestions = {
  start: Array<StartCount>;
  conceding: "bombs" | "concessions" | null;
  nines: boolean;
  musik: "with_marriage" | "cards" | null;
  golden_deals: number;
  golden_bid: number;
  golden_raise: boolean;
  golden_made: boolean;
};

export type PadSheet = {
  sheet: Array<PadSheetRow>;
  totals: Array<number>;
  counts: Array<Marks>;
  winner: number | null;
  warnings: Array<Array<PadWarning>>;
  setup_warnings: Array<PadWarning>;
};

export type PadSheetRow = {
  number: number;
  dealer: number;
  ending: "played" | "conceded" | "redeal";
  bidder: number | null;
  contract: number;
  needed: number;
  made: boolean;
  cards: Array<number>;
  marriages: Array<number>;
  tricks: Array<number>;
  sitter: number | null;
  dark: boolean;
  golden: boolean;
  winner: number | null;
  lines: Array<SheetLine>;
  names?: Array<string | null>;
  uncounted: boolean;
};

export type PadWarning = {
  code: string;
  seat: number | null;
  number: number | null;
  possible: boolean;
};

export type Parting = {
  ply: number;
  stage: string;
  trick: number;
  own: string;
  master: string;
};

export type Phrase = {
  key: string;
  details: Record<string, number | string | Phrase>;
};

export type Ping = {
  type: "ping";
};

export type PlainCommand = {
  type: "take_back" | "play_out" | "next" | "start" | "back" | "cancel_invitation";
};

export type PlayExample = {
  trick: Array<string>;
  hand: Array<string>;
  allowed: Array<string>;
};

export type PlayFive = {
  five: string;
  deal: number;
  today: string;
};

export type PlayerRating = {
  value: number | null;
  provisional: boolean;
  deals: number;
  needs: number;
  nearest: string | null;
  suggested: string;
  behind: boolean;
};

export type Pong = {
  type: "pong";
};

export type Presence = {
  state: "here" | "away" | "idle";
  stand_in_after: number | null;
};

export type PreviewPad = {
  pad: Pad;
};

export type PuzzleProgress = {
  rating: number;
  tried: number;
  themes: Array<ThemeCount>;
  due: number;
  waiting: number;
};

export type PuzzleView = {
  seat: number;
  rules: Rules;
  scores: Array<number>;
  steps: Array<Step>;
  own: boolean;
  rating: number;
};

export type Question = {
  subject: "hand" | "full_hand" | "own_musik" | "winning_bid" | "dark" | "auction" | "musik" | "give" | "discard" | "playing_on" | "contract" | "play" | "over";
  seat: number | null;
  allowed: Array<string>;
  refused: Record<string, Why>;
  chosen: Array<string>;
  count: number;
  receiver: number | null;
};

export type RatingChange = {
  rating: PlayerRating;
  change: number | null;
  counted: number;
  helped: number;
  ungraded: Array<Ungraded>;
  lesson: CostliestLesson | null;
  practise: boolean;
  step: CourseStep | null;
};

export type RatingHistory = {
  rating: PlayerRating;
  points: Array<[number, number]>;
  opponents: Record<string, number>;
};

export type RealDeal = {
  rules: Rules;
  dealer: number;
  entries?: Array<string>;
  with_musik?: boolean;
  start?: Array<Start>;
  deals_before?: number;
  golden_made?: boolean;
};

export type Recap = {
  first: boolean;
  calls: Array<[number, string]>;
  musik: boolean;
  contract: boolean;
  tricks: Array<RecapTrick>;
};

export type RecapTrick = {
  cards: Array<[number, string]>;
  winner: number | null;
  marriage: number | null;
};

export type RecordFile = {
  name: string;
  text: string;
};

export type Refused = {
  area: string;
  reason: string;
  details: Record<string, unknown>;
  type: "refused";
  id: number | null;
};

export type RematchAnswers = {
  answers: Array<boolean | null>;
  begun: boolean;
};

export type RematchCommand = {
  type: "rematch";
  agree?: boolean;
  now?: boolean;
};

export type RemovePerson = {
  sender: string;
};

export type RenameRules = {
  name: string;
  to: string;
};

export type Replay = {
  game: string;
  deal: number;
  seat?: number | null;
};

export type Retried = {
  accepted: boolean;
  verdict: Verdict;
};

export type Retry = {
  game: string;
  deal: number;
  ply: number;
  move: string;
  seat?: number | null;
};

export type RivalColumn = {
  sender: string;
  name: string;
  total: number;
  played: number;
  scores: Array<DealScore>;
  other_engine: boolean;
};

export type RuleCase = {
  when: Record<string, boolean | number | string>;
  gives: Consequences;
};

export type RuleSet = {
  name: string;
  options: Record<string, boolean | number | string>;
};

export type Rules = {
  players: number;
  target: number;
  bid_step: number;
  rounding: number;
  bid_limit: string;
  forced_opening: boolean;
  jump_bids: boolean;
  hide_musik_at_100: boolean;
  open_gifts: boolean;
  head_trick: boolean;
  trumping: string;
  first_lead_marriage: boolean;
  ace_marriage: boolean;
  last_stretch: number;
  barrel_attempts: number;
  barrel_holds: boolean;
  barrel_knock_off: boolean;
  barrel_resets: boolean;
  concede: string;
  bolts: string;
  reset_555: boolean;
  four_nines: string;
  poor_musik: number;
  weak_hand: number;
  golden_round: boolean;
  dark_bid: boolean;
  sitter_scores: string;
  open_at_100: boolean;
  silence: boolean;
  barrel_unopposed: boolean;
  dark_from: number;
  dark_hides_musik: boolean;
  golden_raise: boolean;
  four_jacks: boolean;
  musik_two_nines: boolean;
  musik_redeal_at_100: boolean;
  concede_limit: number;
  concede_fine: boolean;
  concede_after_gifts: boolean;
  concede_on_barrel: boolean;
  round_bidder: boolean;
  five_rounds_down: boolean;
  fine: number;
  bolt_for: string;
  bidder_bolts: boolean;
  double_bolts: boolean;
  reset_minus_555: boolean;
  barrel_free_misses: boolean;
  barrel_counts: string;
  golden_wipe: boolean;
};

export type RungRecord = {
  opponent: string;
  rating: number;
  neighbours: Array<string>;
  played: number;
  won: number;
  latest: Match | null;
  unfinished: string | null;
};

export type SaveGames = {
  language?: string;
};

export type SavePad = {
  id: string;
  revision: string;
  pad: Pad;
};

export type SavedFile = {
  name: string;
  base64: string;
  games: number;
  pads: number;
  left_out: number;
};

export type SayCommand = {
  type: "say";
  phrase: "hello" | "good_luck" | "well_played" | "thanks" | "oops" | "your_turn" | "one_moment" | "good_game";
};

export type ScoreStep = {
  cause: "made" | "missed" | "defended" | "sat_out" | "bomba" | "rospis" | "concede_fine" | "share" | "dark" | "golden" | "frozen" | "free_miss" | "bolt" | "double_bolt" | "bolt_fine" | "reset_555" | "held" | "arrived" | "attempt" | "fell" | "knocked_off" | "slipped" | "third_fall" | "wiped";
  change: number;
};

export type SeatCommand = {
  type: "stand_in" | "leave";
  seat: number;
};

export type SeatInfo = {
  name: string | null;
  kind: "human" | "computer" | "empty";
  stand_in: boolean;
  reissued: boolean;
};

export type Seated = {
  id: string | null;
};

export type SendChallenge = {
  five: string;
  name: string;
};

export type SetCopy = {
  on: boolean;
};

export type ShareDay = {
  five: string;
  name: string;
};

export type SharedLink = {
  url: string;
  qr: string;
  reach: "local" | "network" | "public";
  can_open: boolean;
  address: string | null;
  port: number;
  system: string;
};

export type SharedPhone = {
  near: number;
  curtain: Curtain | null;
};

export type SheetLine = {
  before: Standing;
  after: Standing;
  change: number;
  events: Array<ScoreStep>;
};

export type SheetRow = {
  number: number;
  dealer: number;
  ending: "played" | "conceded" | "redeal";
  bidder: number | null;
  contract: number;
  needed: number;
  made: boolean;
  cards: Array<number>;
  marriages: Array<number>;
  tricks: Array<number>;
  sitter: number | null;
  dark: boolean;
  golden: boolean;
  winner: number | null;
  lines: Array<SheetLine>;
  names?: Array<string | null>;
};

export type ShownPad = {
  sheet: Array<PadSheetRow>;
  totals: Array<number>;
  counts: Array<Marks>;
  winner: number | null;
  warnings: Array<Array<PadWarning>>;
  setup_warnings: Array<PadWarning>;
  revision: string;
  pad: Pad;
  questions: PadQuestions;
};

export type Slip = {
  game: string;
  deal: number;
  ply: number;
  loss: number;
  played: number;
};

export type Snapshot = {
  type: "view";
  revision: number;
  seat: number;
  last: News | null;
  game: DealView | null;
  summary: DealSummary | null;
  can: Offers;
  confirmed: Array<number>;
  next_in: number | null;
  asking: TakeBackRequest | null;
  latecomers: Array<string>;
  promised: Array<[number, string]>;
  again: RematchAnswers | null;
  weaker: boolean;
  finishing: boolean;
  presence: Array<Presence>;
  phone?: SharedPhone;
  table?: TableInfo;
  sheet?: Array<SheetRow>;
};

export type Split = {
  result: number;
  cards: number;
  play: number;
  rest: number;
};

export type Standing = {
  total: number;
  bolts: number;
  bombs: number;
  attempts: number;
  falls: number;
  concessions: number;
  golden_made: number;
};

export type Start = {
  total: number;
  bolts: number;
  concessions: number;
  attempts: number;
  falls: number;
};

export type StartCount = {
  name: "bolts" | "concessions" | "attempts" | "falls";
  kind: "bolts" | "bombs" | "concessions" | "barrel" | "attempts" | "falls" | "silenced";
  most: number;
  from_total: number | null;
};

export type StartRung = {
  opponent: string;
  rules?: Record<string, boolean | number | string>;
};

export type Statistics = {
  wins: Array<Wins>;
  facts: Facts;
  luck: Record<string, Luck>;
  overall: Mean;
  stages: Record<string, Mean>;
  periods: Array<[number, Mean]>;
  trend: string;
  themes: Array<ThemeCost>;
  themed_deals: number;
  undone: number;
  unread: number;
  ungraded: Array<[string, number]>;
};

export type Step = {
  phase: "dark" | "auction" | "take" | "give" | "discard" | "contract" | "play" | "over";
  turn: number | null;
  move: string | null;
  seen: string | null;
  legal: Array<string>;
  hands: Array<Array<string>>;
  blind: boolean;
  musiks: Array<Array<string>>;
  shown: Array<string>;
  bids: Array<number>;
  passed: Array<boolean>;
  bidder: number | null;
  needed: number;
  trumps: "H" | "D" | "C" | "S" | null;
  marriages: Array<[number, "H" | "D" | "C" | "S" | null]>;
  points: Array<number>;
  trick: Array<[number, string]>;
  last_trick: Array<[number, string]>;
  tricks: number;
};

export type Suggestion = {
  move: string;
  points: number;
  net: number;
  aim: string | null;
  chance: number | null;
  win: number;
  starred: boolean;
  chance_shown: string | null;
  win_shown: string | null;
};

export type TableInfo = {
  id: string;
  mode: ModeInfo;
  addons: Array<"coach" | "review" | "replay" | "friends" | "lesson" | "five" | "rating" | "drill" | "phone" | "learner">;
  level: string;
  opponents: Array<string | null>;
  rules: Rules;
  barrel: number | null;
  host: number;
  maker: number;
  cancelled: number;
  started: boolean;
  hints: boolean;
  take_backs: boolean;
  taken_back: boolean;
  rematch: string | null;
  seats: Array<SeatInfo>;
};

export type TakeBackRequest = {
  seat: number;
  move: string;
  agreed: Array<number>;
};

export type TakeHistory = {
  token: string;
};

export type TakeSeat = {
  token: string;
};

export type ThemeCost = {
  theme: string;
  slips: number;
  loss: number;
  examples: Array<Slip>;
  halves: [number, number];
  trend: string;
};

export type ThemeCount = {
  theme: "count_before_bidding" | "bid_good_hand" | "pass_and_defend" | "count_before_raising" | "name_full_value" | "when_to_concede" | "half_marriage" | "keep_marriage" | "keep_length" | "make_void" | "win_before_declaring" | "declare_in_time" | "marriage_order" | "cash_aces" | "draw_trumps" | "mind_trumps" | "drive_out" | "keep_entry" | "guard_ten" | "feed_partner" | "break_marriage" | "keep_lead" | "give_cheaply" | "keep_winner" | "watch_score";
  puzzles: number;
  solved: number;
};

export type ThemePage = {
  theme: "count_before_bidding" | "bid_good_hand" | "pass_and_defend" | "count_before_raising" | "name_full_value" | "when_to_concede" | "half_marriage" | "keep_marriage" | "keep_length" | "make_void" | "win_before_declaring" | "declare_in_time" | "marriage_order" | "cash_aces" | "draw_trumps" | "mind_trumps" | "drive_out" | "keep_entry" | "guard_ten" | "feed_partner" | "break_marriage" | "keep_lead" | "give_cheaply" | "keep_winner" | "watch_score";
  steps: [Step, Step];
  better: string;
  worse: string;
};

export type Trouble = {
  area: string;
  reason: string;
  details: Record<string, unknown>;
  type: "trouble" | "closed";
};

export type UnfinishedGame = {
  id: string;
  when: number;
  seat: number;
  names: Array<string | null>;
  scores: Array<number>;
  winner: number | null;
  deals: number;
  imported: boolean;
  with_friends: boolean;
  one_phone: boolean;
  level: string | null;
  opponents: Array<string | null>;
  taken_back: boolean;
  started: boolean;
  target: number;
  guided: boolean;
};

export type Ungraded = {
  game: string | null;
  five: string | null;
  deal: number;
};

export type Verdict = {
  grade: "best" | "good" | "inaccuracy" | "mistake" | "blunder";
  played: Suggestion;
  better: Array<Suggestion>;
  worse: Array<Suggestion>;
  loss: number;
  error: number;
  win_loss: number;
  cost: number;
  why: Explanation | null;
  lost: "points" | "chance" | "both";
};

export type Week = {
  first: string;
  last: string;
  rows: Array<WeekRow>;
  waiting: Array<WeekFive>;
};

export type WeekFive = {
  day: string;
  preset: string;
  names: Array<string>;
};

export type WeekRow = {
  sender: string;
  name: string | null;
  deals: number;
  points: number | null;
  place: number | null;
};

export type Why = {
  area: string;
  reason: string;
  details: Record<string, unknown>;
};

export type Wins = {
  against: string;
  games: number;
  won: number;
  par: number;
};

export type Withdraw = {
  token: string;
};
