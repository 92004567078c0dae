/* A fallible partner for the 8x8 book: Monte Carlo tree search with random rollouts and a solver.
 * A hole is `row * 8 + column`, and a set of holes is a word. Rollouts run side by side in the
 * lanes of a vector. All arithmetic is on integers, so every computer gets the same replies. */
#include <stdint.h>
#include <string.h>

enum { LANES = 8, MOST_MOVES = 48, MOST_SIMULATIONS = 1 << 14, NOISE = 1 << 10, HALVINGS = 11 };
enum { LOST = -1, DRAWN = 0, WON = 1, UNSOLVED = 2 };
/* Rewards and their bounds are fixed-point numbers. */
enum { ONE = 1 << 10, UNIT = ONE * ONE, UCT_CONSTANT = ONE * 14 / 10, UNTRIED = 16 * UNIT };

typedef uint64_t Holes;
typedef Holes Lanes __attribute__((vector_size(LANES * sizeof(Holes))));

static const Holes COLUMN = 0x0101010101010101, ROW = 0xFF;
static const Holes NEAR_BORDER[2] = {ROW, COLUMN}, FAR_BORDER[2] = {ROW << 56, COLUMN << 7};
static const Holes PLAYABLE[2] = {~(COLUMN | COLUMN << 7), ~(ROW | ROW << 56)};

/* A link is known by its upper end and one of four ways down. `open` has those that are on the
 * board and that no link crosses, so two pegs of a side are linked if their step is open. */
typedef struct { Holes pegs[2], open[4]; } Board;
typedef struct { Lanes pegs[2], open[4]; } Boards;
static const int STEP[4] = {10, 17, 15, 6};
static const Holes ON_BOARD[4] = {
    COLUMN * 0x3F >> 8, COLUMN * 0x7F >> 16, COLUMN * 0xFE >> 16, COLUMN * 0xFC >> 8,
};

/* sparring.py puts two macros in front of this: CROSS, which closes the steps that links cross,
 * and ROOTS, the initialiser of this table of 1 / sqrt(n) and sqrt(log(n)). */
static const struct { int inverse, of_log; } roots[MOST_SIMULATIONS + 1] = ROOTS;

/* Macros, because they serve a board and a vector of boards alike. */
#define LINKS(board, side, way) \
    ((board).pegs[side] & (board).pegs[side] >> STEP[way] & (board).open[way])
#define ALL_LINKS(board, side) \
    {LINKS(board, side, 0), LINKS(board, side, 1), LINKS(board, side, 2), LINKS(board, side, 3)}
#define FOLLOW(chain, links, way) \
    (((chain) & links[way]) << STEP[way] | ((chain) >> STEP[way] & links[way]))
#define GROWN(chain, links) \
    ((chain) | FOLLOW(chain, links, 0) | FOLLOW(chain, links, 1) | FOLLOW(chain, links, 2) | \
     FOLLOW(chain, links, 3))
#define LEGAL(board, side) (PLAYABLE[side] & ~((board).pegs[0] | (board).pegs[1]))

/* A position's moves. Outcomes and rewards are those of the side that chooses among them. */
typedef struct {
    int count, tried;
    int mean[MOST_MOVES], doubt[MOST_MOVES];
    int16_t visits[MOST_MOVES], reward[MOST_MOVES], next[MOST_MOVES];
    int8_t hole[MOST_MOVES], outcome[MOST_MOVES];
    Board board;
} Node;

typedef struct {
    int length;
    struct { Node *node; int move; } steps[64];
} Path;

static Node nodes[MOST_SIMULATIONS];
static int node_count;
static Holes noise[NOISE + HALVINGS * LANES];
static uint64_t dice;

/* SplitMix64. */
static uint64_t roll(void) {
    uint64_t bits = dice += 0x9E3779B97F4A7C15;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return bits ^ bits >> 31;
}

/* Plays a peg, and returns the outcome for its side. */
static int play(Board *board, int side, int hole) {
    board->pegs[side] |= (Holes)1 << hole;
    Holes links[4] = ALL_LINKS(*board, side), chain = NEAR_BORDER[side], before = 0;
    CROSS(board->open, links);
    while (chain != before) before = chain, chain = GROWN(chain, links);
    return chain & FAR_BORDER[side] ? WON : LEGAL(*board, !side) ? UNSOLVED : DRAWN;
}

static int any(const Lanes *lanes) {
    Holes all = 0;
    for (int lane = 0; lane < LANES; lane++) all |= (*lanes)[lane];
    return all != 0;
}

/* Gives the side a random peg in each lane that is `playing`, or ends the play there. */
static inline __attribute__((always_inline)) void play_any(Boards *boards, int side, Lanes *playing) {
    Lanes choice = LEGAL(*boards, side) & *playing, half;
    *playing = (Lanes)(choice != 0);
    /* Keeping a random half, again and again, leaves one hole without counting any. */
    const Holes *halves = noise + roll() % NOISE;
    for (int i = 0; i < HALVINGS; i++) {
        memcpy(&half, halves + i * LANES, sizeof half);
        choice &= half | (Lanes)((choice & half) == 0);
    }
    boards->pegs[side] |= choice & -choice;
    Lanes links[4] = ALL_LINKS(*boards, side);
    CROSS(boards->open, links);
}

/* Plays every lane out, and gives side 0's rewards. A chain stays and shuts out the other side's,
 * so it is enough to look for one at the end. */
static void roll_out(Boards boards, const Lanes *first_to_move, int rewards[LANES]) {
    Lanes playing = *first_to_move;
    play_any(&boards, 0, &playing);
    playing = ~(Lanes){0};
    while (any(&playing)) play_any(&boards, 1, &playing), play_any(&boards, 0, &playing);
    memset(rewards, 0, LANES * sizeof *rewards);
    for (int side = 0; side < 2; side++) {
        Lanes links[4] = ALL_LINKS(boards, side), chain = (Lanes){0} | NEAR_BORDER[side], news;
        do news = GROWN(chain, links) ^ chain, chain |= news;
        while (any(&news));
        for (int lane = 0; lane < LANES; lane++)
            if (chain[lane] & FAR_BORDER[side]) rewards[lane] = side ? LOST : WON;
    }
}

static int new_node(const Board *board, int side) {
    Node *node = nodes + node_count;
    memset(node, 0, sizeof *node);
    memset(node->outcome, UNSOLVED, MOST_MOVES);
    node->board = *board;
    for (int move = 0; move < MOST_MOVES; move++) node->mean[move] = -UNTRIED;
    for (Holes left = LEGAL(*board, side); left; left &= left - 1)
        node->hole[node->count++] = __builtin_ctzll(left);
    return node_count++;
}

/* Each move once, in random order; from then on, that with the highest upper bound. */
static int select_move(Node *node, int visits) {
    if (node->tried < node->count) {
        int move = node->tried++, other = move + (uint32_t)roll() % (node->count - move);
        int8_t hole = node->hole[other];
        node->hole[other] = node->hole[move], node->hole[move] = hole;
        return move;
    }
    int urge = UCT_CONSTANT * roots[visits].of_log / ONE, best = 0;
    for (int move = 0; move < MOST_MOVES; move++) {
        int bound = (UNTRIED + node->mean[move] + (urge * node->doubt[move] >> 4)) << 6 | move;
        best = bound > best ? bound : best;
    }
    return best & 63;
}

static void weigh(Node *node, int move) {
    int solved = node->outcome[move] != UNSOLVED, visits = node->visits[move];
    int mean = node->reward[move] * (UNIT / 16) / visits * 16;
    node->mean[move] = solved ? node->outcome[move] * UNIT : mean;
    node->doubt[move] = solved ? 0 : roots[visits].inverse;
}

/* The outcome of a position for its mover. */
static int solution(const Node *node) {
    int best = LOST;
    for (int move = 0; move < node->count; move++) {
        if (node->outcome[move] == WON) return WON;
        best = node->outcome[move] > best ? node->outcome[move] : best;
    }
    return best;
}

static void solve_along(const Path *path, int outcome) {
    for (int step = path->length - 1; step >= 0; step--) {
        Node *node = path->steps[step].node;
        node->outcome[path->steps[step].move] = outcome;
        if (solution(node) == UNSOLVED) return;
        outcome = -solution(node);
    }
}

/* Walks to a new position or to the end of a game. Visits count at once, so lanes part ways. */
static int descend(Path *path, int side, int visits, Board *board) {
    Node *node = nodes;
    for (path->length = 0;; side = !side) {
        int move = select_move(node, visits);
        path->steps[path->length].node = node, path->steps[path->length++].move = move;
        visits = node->visits[move]++;
        weigh(node, move);
        if (!node->next[move]) {
            *board = node->board;
            int outcome = play(board, side, node->hole[move]);
            if (outcome != UNSOLVED) solve_along(path, outcome);
            if (outcome != UNSOLVED || !visits) return !side;
            node->next[move] = new_node(board, !side);
        }
        node = nodes + node->next[move];
    }
}

static void simulate(int side, int done) {
    Path paths[LANES];
    Boards boards;
    Lanes first_to_move;
    int rewards[LANES];
    for (int lane = 0; lane < LANES; lane++) {
        Board board;
        first_to_move[lane] = -(Holes)!descend(paths + lane, side, done + lane, &board);
        for (int i = 0; i < 2; i++) boards.pegs[i][lane] = board.pegs[i];
        for (int way = 0; way < 4; way++) boards.open[way][lane] = board.open[way];
    }
    roll_out(boards, &first_to_move, rewards);
    for (int lane = 0; lane < LANES; lane++)
        for (int step = 0; step < paths[lane].length; step++) {
            Node *node = paths[lane].steps[step].node;
            int move = paths[lane].steps[step].move;
            node->reward[move] += (side ^ step) & 1 ? -rewards[lane] : rewards[lane];
            weigh(node, move);
        }
}

static int replay(const uint8_t *holes, int plies, Board *board) {
    int outcome = UNSOLVED;
    memset(board->pegs, 0, sizeof board->pegs);
    memcpy(board->open, ON_BOARD, sizeof ON_BOARD);
    for (int ply = 0; ply < plies; ply++) outcome = play(board, ply & 1, holes[ply]);
    return outcome;
}

/* How a game of these holes stands for the side that played the last. */
int outcome_of(const uint8_t *holes, int plies) { return replay(holes, plies, &(Board){0}); }

/* A proved win, or else the most visited move that is not a proved loss. */
int reply(const uint8_t *holes, int plies, int simulations, uint64_t seed) {
    Board board;
    replay(holes, plies, &board);
    dice = seed, node_count = 0;
    new_node(&board, plies & 1);
    for (int done = 0; done < simulations && solution(nodes) == UNSOLVED; done += LANES) {
        if (done % 512 == 0)
            for (int i = 0; i < NOISE + HALVINGS * LANES; i++) noise[i] = roll();
        simulate(plies & 1, done);
    }
    int best = 0;
    for (int move = 0; move < nodes->count; move++) {
        int outcome = nodes->outcome[move] == UNSOLVED ? DRAWN : nodes->outcome[move];
        int merit = ((outcome - LOST) * MOST_SIMULATIONS + nodes->visits[move]) << 6 | move;
        best = merit > best ? merit : best;
    }
    return nodes->hole[best & 63];
}

/* Whether the last `reply` proved its win. */
int is_sure(void) { return solution(nodes) == WON; }
