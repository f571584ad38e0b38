# yaml-language-server: $schema=../schema/findings.json

acute-emotional-shock:
  name: Bereavement or emotional shock
  is_a: [psychosocial-stress]
  kind: history
  background: 0.008
  wordings:
    - bereavement
    - funeral
    - grief
    - grieving
    - "{devastating|bad} news"
    - "{heated|intense} argument"
    - "{news|learned} {death|died|killed}"
    - "{robbery|frightening event}"
    - "{husband|wife|spouse} {died|death|passed away} {recently|recent|yesterday|suddenly|unexpectedly|week|days}"

aggression:
  name: Violence toward others
  kind: symptom
  background: 0.004
  wordings:
    - "{gets|starts} fights"
    - violent behavior
    - "homicidal {ideation|others}"
    - threatening ideation
    - physically aggressive

agitation:
  name: Agitation
  hpo: HP:0000713
  kind: sign
  background: 0.01
  wordings:
    - aggressive behavior
    - agitated
    - combative
    - fidgety
    - restless
    - restlessness

agoraphobia:
  name: Agoraphobia
  hpo: HP:0000756
  kind: symptom
  background: 0.001
  wordings:
    - "{avoids|afraid|fear} {crowds|public places|leaving house|leaving home|going out|public transportation}"
    - "{avoids|afraid} {subway|bus|malls|stores|supermarket}"
    - "avoids {malls|supermarkets|public transport|buses|going out alone}"

alcohol-blackouts:
  name: Memory blackouts from drinking
  kind: symptom
  background: 0.001
  wordings:
    - "{alcoholic|drinking} blackouts"
    - blacks out drinking
    - "{cannot|unable} {recall|remember} {evening|night} drinking"

anhedonia:
  name: Anhedonia
  hpo: HP:0012154
  kind: symptom
  background: 0.005
  wordings:
    - activities used to be fun
    - disinterested
    - given up {golf|gardening|activities|pastimes|sports|painting}
    - no longer {enjoys|interested}
    - no {interest|pleasure|joy}
    - not find {pleasure|joy|enjoyment}
    - nothing {enjoyable|fun|interests}
    - nothing {gives|brings} {pleasure|joy}
    - uninterested
    - used to enjoy
    - "{loss|lack|decreased|little} {interest|pleasure|enjoyment}"
    - "{not|no longer} care about {anything|hobbies}"
    - "{not|unable} enjoy"
    - "{previously|once|formerly} enjoyed"
    - "{stopped|given up|quit} hobbies"
    - "{stopped|no longer|quit} {attending|participating|socializing}"
    - "{used to|once} love"
    - lost joy in {things|everything|anything|hobbies|activities}
    - not {want|tolerate} going out with friends

anticipatory-anxiety:
  name: Fear of further attacks
  hpo: HP:5200233
  is_a: [anxiety]
  kind: symptom
  background: {rate: 0.00041001913520208555, basis: derived}
  wordings:
    - anticipatory anxiety
    - worries about next
    - "{worries|afraid|fears|dreads} {happen again|recur|next one}"
    - "{worry|fear|afraid|concerned} {another|next|future|more} {attack|episode}"
    - "{afraid|scared|worried|dreads} {having another one|another attack|next attack|another episode}"

anxiety:
  name: Anxiety
  hpo: HP:0000739
  kind: symptom
  background: 0.05
  wordings:
    - anxious
    - apprehensive
    - nervousness
    - "{feels|appears} {nervous|edgy}"
    - "{jittery|keyed up|bundle of nerves}"

apathy:
  name: Apathy
  hpo: HP:0000741
  kind: symptom
  background: 0.005
  wordings:
    - abulia
    - apathetic
    - unmotivated
    - "{lack|loss|low} {motivation|initiative}"

auditory-hallucinations:
  name: Voices that others cannot hear
  is_a: [hallucinations]
  kind: symptom
  background: 0.002
  wordings:
    - command hallucinations
    - "voices {telling|commenting|talking}"
    - responding to internal stimuli
    - "talks to {himself|herself}"
    - "voices {comment|argue|insult|whisper|mock}"
    - "arguing {alone|with nobody}"
    - "hears people {nobody|no one} else"

bereavement:
  name: Recent bereavement
  is_a: [psychosocial-stress]
  kind: history
  background: 0.005
  wordings:
    - recently widowed
    - death of loved one

binge-eating:
  name: Binge eating
  kind: symptom
  background: 0.001
  wordings:
    - "{binges|bingeing} food"
    - loss of control eating
    - "eats {huge|large} amounts secret"
    - "{secretly|secret} eats huge amount"
    - unable to stop eating
    - gorges on food
    - "eats until {uncomfortably|painfully} full"

bizarre-delusions:
  name: Bizarre delusions
  is_a: [delusions]
  kind: symptom
  background: 0.0004
  wordings:
    - "thought {insertion|broadcasting|withdrawal}"
    - "{chip|device} implanted brain"
    - "controlled by {aliens|outside force}"
    - "messages from {television|TV|radio}"

body-image-distortion:
  name: Distorted body image
  kind: symptom
  background: 0.0005
  wordings:
    - "{thinks|believes|feels} {fat|overweight} despite"
    - body dissatisfaction
    - "{thinks|insists|convinced} is fat"

bruxism:
  name: Teeth grinding
  hpo: HP:0003763
  kind: symptom
  background: 0.003
  wordings:
    - bruxism
    - "{clenches|clenching} {jaw|teeth}"
    - grinds teeth

catatonic-signs:
  name: Waxy flexibility or posturing
  kind: sign
  background: 0.0001
  wordings:
    - waxy flexibility
    - catalepsy
    - catatonic
    - "holds {postures|position} for hours"
    - automatic obedience

chronic-emptiness:
  name: Chronic emptiness
  kind: symptom
  background: 0.0005
  wordings:
    - "unstable {self-image|identity|sense of self}"
    - feels hollow

chronic-low-mood:
  name: Low mood for years
  is_a: [depressed-mood]
  kind: symptom
  background: 0.002
  wordings:
    - "always been {sad|gloomy|depressed}"
    - "{chronic|longstanding} low mood"
    - "{depressed|sad} for years"
    - feeling down for years

circumscribed-delusion:
  name: One fixed false belief
  is_a: [delusions]
  kind: symptom
  background: 0.0002
  wordings:
    - "{non-bizarre|erotomanic|jealous|somatic} delusion"
    - "convinced {wife|husband|spouse} {cheating|unfaithful}"
    - "delusional {parasitosis|jealousy}"
    - fixed belief despite evidence

compulsions:
  name: Compulsions
  hpo: HP:0000722
  kind: symptom
  background: 0.0008
  wordings:
    - "{compulsive|ritualistic} {behavior|washing|checking|counting}"
    - rituals
    - "{repeatedly|constantly} {checks locks|washes hands}"
    - washes hands times a day
    - "{wash|washes} hands {times daily|times a day|over and over|until raw}"
    - "checks {locks|stove|doors|oven} {again and again|repeatedly|many times|over and over}"
    - checks the locks
    - "check {cooker|stove|locks|taps|switches} {sets|times}"
    - "washes until hands {crack|bleed|raw}"
    - "has to {count|tap|arrange} until feels right"
    - "{rechecks|rechecking} {door|stove|locks}"

compulsive-exercise:
  name: Compulsive exercise
  kind: symptom
  background: 0.0003
  wordings:
    - "exercises {excessively|obsessively|hours daily}"
    - overexercising

crying-spells:
  name: Crying spells
  hpo: HP:0033705
  kind: symptom
  background: 0.005
  wordings:
    - bursts into tears
    - cries {easily|often|frequently|daily}
    - cries {interview|no reason|every day}
    - crying episodes
    - tearful
    - weepy
    - crying all the time

deceitfulness:
  name: Deceitfulness
  kind: symptom
  background: 0.0005
  wordings:
    - pathological lying
    - manipulative behavior
    - uses aliases

decreased-need-for-sleep:
  name: Decreased need for sleep
  hpo: HP:5200276
  kind: symptom
  background: 0.0005
  wordings:
    - "{energetic|rested} despite little sleep"
    - awake for days
    - "{barely|hardly} sleeps {energetic|energy}"
    - "sleeps hours {full of energy|energetic|feels rested}"

defiance:
  name: Defiance and tantrums
  kind: symptom
  background: 0.002
  wordings:
    - defiant
    - oppositional behavior
    - temper tantrums
    - "argues with {adults|teachers}"
    - meltdowns

delusions:
  name: Delusions
  hpo: HP:0000746
  is_a: [psychosis]
  kind: symptom
  background: 0.002
  wordings:
    - accuses stealing
    - delusional
    - paranoia
    - paranoid

depressed-mood:
  name: Depressed mood
  kind: symptom
  background: 0.03
  wordings:
    - been depressed
    - depressed affect
    - depressive symptoms
    - despondent
    - dysphoria
    - dysphoric
    - feeling low mood
    - low spirits
    - sadness
    - unhappy
    - worsening depression
    - "{appears|seems|looks} {depressed|sad}"
    - "{depressed|down|sad} most of day"
    - "{feels|felt} {depressed|sad|down|blue|miserable}"
    - "{low|sad} mood"
    - "{reports|complains of|endorses|symptoms of} depression"
    - feel {low|empty}
    - felt {low|empty}
    - down in the dumps

derealization:
  name: Derealization or depersonalization
  kind: symptom
  background: 0.001
  wordings:
    - depersonalization
    - derealization
    - feels {unreal|detached}

disorganization:
  name: Careless and disorganized
  kind: symptom
  background: 0.003
  wordings:
    - careless mistakes
    - loses homework
    - "{fails|difficulty} {finish|completing} {tasks|assignments|homework}"
    - does not listen
    - procrastinates
    - "loses {his things|her things|belongings|school supplies}"
    - "{never finishes|forgets|unfinished} {homework|assignments|chores}"

disorganized-behavior:
  name: Disorganized behavior
  kind: sign
  background: 0.001
  wordings:
    - grossly disorganized
    - inappropriate affect
    - "{giggling|laughing} to {himself|herself}"
    - "stopped {bathing|showering|grooming}"

distress-on-separation:
  name: Distress on separation from a parent
  kind: symptom
  background: 0.0005
  wordings:
    - "{clings|clinging} to {mother|parents|mom}"
    - refuses to sleep alone
    - school refusal
    - "{afraid|scared} to be apart from {mother|parents|mom}"
    - "clings {mother|parent|father} school gate"
    - "{screams|cries|panics} when {mother|parent|father} leaves"

early-morning-awakening:
  name: Early morning awakening
  hpo: HP:0031356
  is_a: [insomnia]
  kind: symptom
  background: 0.004
  wordings:
    - early awakening
    - terminal insomnia
    - unable {fall|get} back {asleep|sleep}
    - wakes up early
    - wakes {3|4|5} in the morning
    - wakes {3|4|5} {every|each} morning
    - wakes {earlier than|before alarm|before dawn}
    - wakes {too|very} early

echolalia:
  name: Echolalia
  hpo: HP:0010529
  kind: sign
  background: 0.0003
  wordings:
    - echopraxia
    - "repeats {words|phrases} others"
    - verbigeration

elevated-mood:
  name: Elevated mood
  kind: symptom
  background: 0.001
  wordings:
    - "{euphoria|euphoric|elated}"
    - "{manic|hypomanic|mania}"
    - "expansive {mood|affect}"

emotional-lability:
  name: Emotional lability
  hpo: HP:0000712
  kind: symptom
  background: 0.006
  wordings:
    - labile {mood|affect}
    - mood {swings|lability|changes}
    - moody

emotional-numbing:
  name: Emotional numbing
  kind: symptom
  background: 0.001
  wordings:
    - "emotionally {numb|detached}"
    - estranged from others

excessive-worry:
  name: Excessive worry
  is_a: [anxiety]
  kind: symptom
  background: 0.005
  wordings:
    - worries {everything|finances|many things}
    - "{constant|uncontrollable|persistent|always} worry"
    - worry all the time
    - unable to stop worrying
    - overthinking
    - worries about {small|minor|trivial} things
    - frets about
    - "{cannot|unable} switch mind off"
    - imagines the worst
    - worrywart
    - "{chronic|born} worrier"

fear-of-abandonment:
  name: Fear of abandonment
  kind: symptom
  background: 0.0005
  wordings:
    - "{afraid|terrified} being {left|abandoned}"
    - frantic when partner leaves
    - "{panics|terrified} {partner|boyfriend|girlfriend|people} will leave"
    - "begs {partner|boyfriend|girlfriend} to stay"

fear-of-dying:
  name: Sense of impending doom
  hpo: HP:0033845
  kind: symptom
  background: 0.002
  wordings:
    - as if going to die
    - feels like dying
    - impending doom
    - losing his mind
    - sense of {doom|dread}
    - "{about|going} to die"
    - "{fears|thought|thinks} having heart attack"
    - "{fear|afraid} {dying|losing control|going crazy}"
    - "{feels|felt|thinks|thought} {he|she} is dying"
    - "{feels|felt|thought|thinks} going to die"
    - "{sure|convinced|certain|believes|worried} {having heart attack|dying|would die}"

fear-of-specific-object:
  name: Intense fear of one object or situation
  is_a: [anxiety]
  kind: symptom
  background: 0.002
  wordings:
    - "{terrified|phobia|petrified} of {spiders|needles|heights|flying|dogs|snakes|elevators|injections}"
    - "fear of {spiders|needles|heights|flying|dogs|snakes|elevators}"
    - claustrophobic

fear-of-weight-gain:
  name: Fear of gaining weight
  kind: symptom
  background: 0.0005
  wordings:
    - "{afraid|fear} {fat|becoming fat}"
    - "{preoccupied|obsessed} {weight|calories|body shape}"
    - "{terrified|scared|afraid|frightened|fear} putting on weight"
    - "{terrified|scared|frightened} gaining weight"

feeling-on-edge:
  name: Feeling on edge
  is_a: [anxiety]
  kind: symptom
  background: 0.005
  wordings:
    - feels keyed up
    - feels overwhelmed
    - "{cannot|unable} unwind"

feigned-illness:
  name: Evidence of induced or feigned illness
  kind: sign
  background: 0.0001
  wordings:
    - "{tampering|tampered} {sample|line|wound|thermometer}"
    - "{hidden|found} syringes belongings"
    - "{falsified|fabricated|feigned} symptoms"
    - "surreptitious {use|injection|ingestion}"

flashbacks:
  name: Flashbacks
  kind: symptom
  background: 0.0005
  wordings:
    - "{reliving|re-experiencing} {event|trauma|accident}"
    - "intrusive {memories|images}"
    - as if happening again
    - "{crash|attack|explosion|assault} keeps replaying"
    - "relives {crash|attack|assault|combat|ambush}"

flat-affect:
  name: Flat affect or poor eye contact
  kind: sign
  background: 0.004
  wordings:
    - poor eye contact
    - "{blunted|constricted|restricted|flat} affect"
    - "{downcast|sad|dysphoric} affect"
    - "{little|minimal|limited|avoids} eye contact"
    - "affect {blunted|constricted|restricted}"

food-restriction:
  name: Deliberate food restriction
  kind: symptom
  background: 0.001
  wordings:
    - "{restricts|restricting} {food|calories}"
    - "{strict|extreme} dieting"
    - obsessively counts calories

formication:
  name: Formication
  kind: symptom
  background: 0.0003
  wordings:
    - "feels {bugs|insects} under skin"

fragmented-sleep:
  name: Broken sleep
  is_a: [insomnia]
  kind: symptom
  background: 0.01
  wordings:
    - "{frequent|multiple} {awakenings|night wakings}"
    - wakes repeatedly

functional-impairment:
  name: Decline in work or school performance
  kind: history
  background: 0.01
  wordings:
    - missed work
    - "{falling|failing|declining|dropped} grades"
    - "{poor|declining|worsening|deteriorating} {work|school|job|academic} performance"

grandiosity:
  name: Grandiosity
  hpo: HP:5200270
  kind: symptom
  background: 0.0005
  wordings:
    - grandiose
    - inflated self-esteem
    - "special {powers|mission}"
    - "{thinks|believes|claims} {genius|prophet|chosen one|invincible|special mission}"

guilt-worthlessness:
  name: Feelings of guilt or worthlessness
  kind: symptom
  background: 0.003
  wordings:
    - blames {himself|herself}
    - burden {family|others}
    - feels {burden|failure|useless}
    - guilt
    - guilty
    - let {family|everyone} down
    - low self-esteem
    - worthless
    - worthlessness
    - "{bad|terrible|inadequate} {parent|person}"

hair-pulling:
  name: Pulling out one's own hair
  kind: symptom
  background: 0.0003
  wordings:
    - urge to pull hair
    - "{plucks|pulls out} {eyelashes|eyebrows}"
    - hair twirling

hallucinations:
  name: Hallucinations
  hpo: HP:0000738
  kind: symptom
  background: 0.003
  wordings:
    - hallucinating
    - "{hearing|hears} voices"
    - "{tactile|auditory} hallucinations"

health-anxiety:
  name: Preoccupation with illness
  is_a: [anxiety]
  kind: symptom
  background: 0.001
  wordings:
    - health anxiety
    - "{preoccupied|worried|convinced} serious {illness|disease}"
    - despite reassurance
    - hypochondriac

hopelessness:
  name: Hopelessness
  hpo: HP:5200271
  kind: symptom
  background: 0.003
  wordings:
    - despair
    - helplessness
    - hopeless
    - life {pointless|meaningless}
    - never get better
    - no {hope|future}
    - nothing to look forward to
    - no point {living|going on|anymore}

hyperactivity:
  name: Hyperactivity
  hpo: HP:0000752
  kind: symptom
  background: 0.003
  wordings:
    - "hyperactive {child|boy|girl|behavior}"
    - constantly running around
    - "{unable|cannot} stay seated"
    - squirms
    - driven by motor
    - "{unable|difficulty} sit still {class|school}"
    - always on the go
    - "{cannot|never} sit still {teacher|homework|meals|lessons}"
    - teachers say cannot sit still
    - "{climbs|climbing} {everything|furniture constantly}"
    - leaves seat class

hypersomnia:
  name: Sleeping too much
  hpo: HP:0100786
  kind: symptom
  background: 0.005
  wordings:
    - hypersomnia
    - oversleeping
    - sleeps {11|12|13|14|15|16} hours
    - sleeps {more than usual|all day|most of day}

hypervigilance:
  name: Hypervigilance
  hpo: HP:5200231
  kind: symptom
  background: 0.001
  wordings:
    - hypervigilant
    - always on guard
    - hyperarousal
    - "sits {back to wall|facing door}"
    - "scans {exits|rooftops}"
    - checks perimeter

hypnagogic-hallucinations:
  name: Hallucinations at the edge of sleep
  kind: symptom
  background: 0.0003
  wordings:
    - "{hypnagogic|hypnopompic}"
    - "vivid {images|hallucinations} falling asleep"

impulsivity:
  name: Poor impulse control
  kind: symptom
  background: 0.004
  wordings:
    - impulsive behavior
    - acts without thinking
    - blurts out
    - interrupts others
    - difficulty waiting turn

increased-energy:
  name: Increased energy or activity
  kind: symptom
  background: 0.001
  wordings:
    - increased goal-directed activity
    - "{boundless|excess} energy"
    - many new projects
    - "{full of|boundless|endless|bursting with} energy"

insomnia:
  name: Insomnia
  hpo: HP:0100785
  kind: symptom
  background: 0.05
  wordings:
    - lack of sleep
    - not sleeping well
    - sleep deprivation
    - sleep disturbance
    - sleeping poorly
    - sleeplessness
    - sleeps only {2|3|4|5} hours
    - toss and turn
    - "{awake|up} most of night"
    - "{difficulty|unable|problems} {sleeping|falling asleep|staying asleep}"
    - lying awake
    - "{poor|disturbed} sleep"
    - "{sleeps|slept} {little|badly}"
    - not sleeping

irritability:
  name: Irritability
  hpo: HP:0000737
  kind: symptom
  background: 0.015
  wordings:
    - angry outbursts
    - easily {angered|annoyed}
    - irritable
    - short-tempered
    - "{grumpy|snappy|ratty}"
    - "snaps at {people|others|family|children}"
    - short fuse
    - "easily {annoyed|angered}"

lack-of-remorse:
  name: Lack of remorse
  kind: sign
  background: 0.0003
  wordings:
    - remorseless
    - callous
    - disregard rights of others
    - blames victims

legal-problems:
  name: Trouble with the law
  kind: history
  background: 0.004
  wordings:
    - "{arrested by police|arrest record}"
    - "criminal {record|charges}"
    - probation officer

lorazepam-response:
  name: Response to a lorazepam challenge
  kind: sign
  background: 0.0001
  wordings:
    - lorazepam challenge
    - "{speaking|moving} after lorazepam"

loss-of-control-of-use:
  name: Unable to cut down a substance
  kind: symptom
  background: 0.003
  wordings:
    - "{failed|unsuccessful} attempts {quit|cut down}"
    - "{unable|cannot} stop {drinking|using}"
    - "keeps {drinking|using} despite"
    - "relapsed after {rehab|detox}"
    - positive CAGE
    - "tried to cut {back|down} {without success|failed}"
    - "hides {bottles|drinking}"
    - "drinks more than {intended|meant}"
    - fell off the wagon

morning-drinking:
  name: Alcohol on waking
  kind: symptom
  background: 0.001
  wordings:
    - eye-opener
    - drinks steady nerves
    - "{alcohol|beer|vodka} first thing morning"

muscle-tension:
  name: Muscle tension
  kind: symptom
  background: 0.006
  wordings:
    - feels tense
    - "{unable|difficulty} relax"
    - "tense {shoulders|neck|jaw}"

negative-symptoms:
  name: Negative symptoms
  kind: sign
  background: 0.001
  wordings:
    - alogia
    - avolition
    - poverty of speech

nightmares:
  name: Nightmares
  kind: symptom
  background: 0.003
  wordings:
    - "{bad|distressing|frightening} dreams"

obsessions:
  name: Obsessions
  kind: symptom
  background: 0.0008
  wordings:
    - "{obsessive|intrusive|unwanted} thoughts"
    - "fear {contamination|germs}"
    - need for symmetry
    - "{disturbing|horrible|blasphemous} thoughts keep {coming|popping}"
    - "nagging doubt {locked|stove|harmed}"
    - feels contaminated

overfriendly-personality:
  name: Overfriendly personality
  kind: sign
  background: 0.0001
  wordings:
    - cocktail party personality
    - "overly {friendly|sociable} strangers"
    - hypersociable

panic-attacks:
  name: Panic attacks
  hpo: HP:0025269
  is_a: [anxiety]
  kind: symptom
  background: 0.004
  wordings:
    - anxiety attacks
    - episodes {fear|anxiety}
    - "{intense|sudden|overwhelming} {fear|anxiety|terror}"
    - "panic {episodes|spells|symptoms|feeling}"
    - feels panicky
    - "{sense|wave|feeling} of {panic|terror}"

partial-arousal-from-sleep:
  name: Screaming or walking while asleep
  kind: symptom
  background: 0.0005
  wordings:
    - "{sleepwalks|sleepwalking}"
    - "{night|sleep} terrors"
    - "walks in {his|her|my} sleep"
    - screams while still asleep
    - sits up screaming {asleep|night}
    - wanders {house|around} asleep
    - "{screaming|thrashing} eyes open {asleep|unaware}"
    - bolts upright screaming

periodic-limb-movements:
  name: Leg kicks during sleep
  hpo: HP:5200295
  kind: symptom
  background: 0.0005
  wordings:
    - periodic limb movements
    - "legs {jerk|kick} sleep"

persecutory-delusions:
  name: Persecutory delusions
  hpo: HP:5200415
  is_a: [delusions]
  kind: symptom
  background: 0.002
  wordings:
    - "believes being {followed|watched|poisoned|spied}"
    - "{plotting|conspiring} against"
    - ideas of reference
    - "suspicious of {others|neighbors|family}"
    - "{people|someone|they} out to get"
    - "{believes|thinks|convinced} {spying|plotting|being watched|being followed|being poisoned}"
    - "{neighbors|people|government} spying"
    - "believes {neighbors|government|police} {spying|recording|plotting|watching}"
    - "{room|house|phone} is bugged"

poor-bonding:
  name: Difficulty bonding with the baby
  kind: symptom
  background: 0.0002
  wordings:
    - "{detached|uninterested} {baby|infant|newborn}"
    - "feels {bad|inadequate} mother"
    - thoughts harming baby
    - "feels {nothing|detached|distant} {baby|newborn}"
    - baby feels like a stranger

premenstrual-mood:
  name: Mood changes before menses
  is_a: [premenstrual-symptoms]
  kind: symptom
  background: 0.001
  wordings:
    - "{irritable|moody|tearful} before {period|menses}"
    - "premenstrual {irritability|dysphoria}"
    - "{weepy|snappy|angry|depressed|anxious} before {period|menses}"
    - mood lifts when period starts
    - mood swings before period

preoccupation-with-appearance:
  name: Preoccupation with a flaw in appearance
  kind: symptom
  background: 0.0005
  wordings:
    - mirror checking
    - "convinced {ugly|deformed|disfigured}"
    - "obsessed with {appearance|looks}"

preserved-functioning:
  name: Daily life unimpaired by the illness
  kind: history
  background: 0.003
  wordings:
    - "{continues|performs} well at {work|job}"
    - "{social|occupational} functioning {preserved|unimpaired}"

pressured-speech:
  name: Pressured speech
  hpo: HP:5200265
  kind: sign
  background: 0.0008
  wordings:
    - "{rapid|fast} speech"
    - overly talkative
    - difficult to interrupt
    - "talks {nonstop|excessively}"
    - talks {very fast|too much|more than usual}
    - speech increased rate
    - pressured manner

problem-gambling:
  name: Problem gambling
  kind: symptom
  background: 0.0003
  wordings:
    - gambling debts
    - chasing losses
    - "compulsive {betting|gambling}"
    - "lost {savings|paycheck|wages} {casino|betting|slots|poker}"

psychomotor-retardation:
  name: Psychomotor retardation
  kind: sign
  background: 0.003
  wordings:
    - bradyphrenia
    - psychomotor slowing
    - slow {speech|thinking|thought|mentation}
    - speaks slowly

psychosis:
  name: Psychosis
  hpo: HP:0000709
  kind: symptom
  background: 0.004
  wordings:
    - disorganized {thought|speech}
    - psychotic

psychosis-without-mood-episode:
  name: Psychosis between mood episodes
  kind: history
  background: 0.0001
  wordings:
    - "{hallucinations|delusions|voices} persist {when mood normal|absence mood symptoms|euthymic}"

psychosocial-stress:
  name: Recent psychosocial stress
  kind: history
  background: 0.08
  wordings:
    - breakup
    - lost job
    - stressful {job|event|period}
    - stressors
    - under pressure at work
    - "{emotional|work|job|psychological|significant|increased|financial|family} stress"
    - "{feels|very} stressed"
    - "{recent|going through} divorce"
    - "{under|a lot of} stress"
    - stressed out
    - stressful {job|career|life|period|work}
    - under {a lot of|much|great} stress
    - "{financial|marital} {stress|pressure|problems|difficulties}"
    - "stress at {home|school}"
    - stress related job

purging:
  name: Purging
  kind: symptom
  background: 0.0003
  wordings:
    - "makes {herself|himself|myself} {vomit|throw up}"
    - "laxative {abuse|misuse}"
    - self-induced vomiting
    - "makes {herself|himself|myself} sick"
    - "{fingers|finger|toothbrush} down throat"
    - throws up on purpose

racing-thoughts:
  name: Racing thoughts
  hpo: HP:0033844
  kind: symptom
  background: 0.002
  wordings:
    - flight of ideas
    - "mind {races|racing}"
    - "jumps {between|from} {ideas|topics|subjects}"
    - "mind {races|going too fast}"

recent-alcohol-cessation:
  name: Recently stopped heavy drinking
  kind: history
  background: 0.002
  wordings:
    - alcohol cessation
    - cold turkey
    - last drink {days|hours} ago
    - last {drink|alcoholic beverage} {ago|yesterday|before admission}
    - not had any alcohol {days|hours|since}
    - ran out of alcohol
    - "{abruptly|suddenly|recently} {stopped|quit} drinking"
    - "{not|no} {drink|alcohol} since {admission|yesterday|hospitalization}"
    - "{trying|decided} to {quit|stop} {drinking|alcohol}"

recent-life-change:
  name: Recent upsetting life change
  is_a: [psychosocial-stress]
  kind: history
  background: 0.01
  wordings:
    - "recently {laid off|fired|separation}"
    - after laid off
    - "{girlfriend|boyfriend} broke up"
    - "moved new {city|school}"
    - started college

reckless-behavior:
  name: Reckless behavior
  kind: symptom
  background: 0.002
  wordings:
    - "{spending|shopping} sprees"
    - hypersexual
    - sexual indiscretions
    - reckless driving
    - excessive gambling
    - "spent {savings|all money}"
    - "{gambled away|squandered} {savings|money}"
    - maxed credit cards

restricted-interests:
  name: Restricted interests and rigid routines
  kind: sign
  background: 0.0005
  wordings:
    - "lines up {toys|cars}"
    - insistence on sameness
    - upset change routine
    - "{fixated|narrow|restricted} interests"

rule-breaking:
  name: Serious rule breaking
  kind: symptom
  background: 0.001
  wordings:
    - "{truancy|skips school}"
    - "{shoplifting|theft|vandalism}"
    - runs away from home
    - "{suspended|expelled} school"
    - sets fires
    - "{cruelty|cruel|tortures} animals"

russell-sign:
  name: Calluses on the knuckles
  kind: sign
  background: 0.0001
  wordings:
    - Russell sign
    - "{scars|abrasions|calluses} {knuckles|dorsum hand}"

seeks-procedures:
  name: Eager for tests and procedures
  kind: history
  background: 0.0002
  wordings:
    - "demands {surgery|invasive procedures}"
    - eager invasive procedures
    - requests invasive procedures
    - "admissions {different|many} hospitals"
    - refuses release records

self-harm:
  name: Deliberate self-harm
  kind: symptom
  background: 0.002
  wordings:
    - self-injury
    - "{cuts|cutting} {wrists|forearms} cope"
    - self-inflicted
    - "superficial {cuts|scars} {wrists|forearms}"

sensory-sensitivity:
  name: Sensory sensitivities
  kind: symptom
  background: 0.001
  wordings:
    - "{sensitive|aversion} {textures|clothing tags}"
    - covers ears

shifted-sleep-schedule:
  name: Shifted sleep schedule
  kind: symptom
  background: 0.001
  wordings:
    - night owl
    - delayed sleep phase
    - "body clock {off|shifted}"

sleep-attacks:
  name: Sleep attacks
  is_a: [daytime-sleepiness]
  kind: symptom
  background: 0.0003
  wordings:
    - "irresistible {sleep|sleepiness}"
    - "falls asleep {suddenly|mid-conversation|while eating}"
    - refreshing naps

sleep-onset-insomnia:
  name: Lying awake at bedtime
  hpo: HP:0031354
  is_a: [insomnia]
  kind: symptom
  background: 0.01
  wordings:
    - takes hours to fall asleep
    - sleep-onset insomnia
    - lies awake

sleep-onset-rem:
  name: Sleep-onset REM periods
  hpo: HP:5200356
  kind: costly-test
  background: 0.0001
  wordings:
    - SOREMP
    - "{short|reduced} {sleep|REM} latency"
    - "positive {MSLT|multiple sleep latency test}"

sleep-paralysis:
  name: Sleep paralysis
  hpo: HP:0025233
  kind: symptom
  background: 0.0005
  wordings:
    - "unable move {on waking|falling asleep}"

social-communication-deficit:
  name: Poor social communication
  kind: sign
  background: 0.001
  wordings:
    - not respond to name
    - prefers play alone
    - "lack {joint attention|pretend play|social reciprocity}"
    - misses social cues
    - not point objects

social-fear:
  name: Fear of being judged
  is_a: [anxiety]
  kind: symptom
  background: 0.001
  wordings:
    - "fear {embarrassment|humiliation|scrutiny|public speaking}"
    - "{anxious|nervous} {social situations|parties|presentations|meeting people}"
    - extremely shy
    - stage fright
    - "dreads being {looked at|watched|judged|called on}"
    - "{terrified|afraid} of being {judged|laughed at|embarrassed}"
    - "avoids {parties|presentations|speaking in class|eating in public}"
    - painfully shy
    - "{blushes|blushing} {speak|speaking|talking}"

social-withdrawal:
  name: Social withdrawal
  kind: symptom
  background: 0.006
  wordings:
    - avoids social
    - isolates {himself|herself}
    - social isolation
    - stays in room all day
    - "{avoids|stopped seeing} friends"
    - "{he is|she is|seems|appears} withdrawn"
    - "{rarely|no longer} leaves {house|home|room}"
    - "{socially|become|more} withdrawn"
    - "{stopped|no longer} {spending time|going out|meeting} friends"
    - "{keeps to|stays in|locks himself in|locks herself in} {room|bedroom} {alone|all day}"
    - stopped seeing friends

substance-craving:
  name: Craving for a drug or alcohol
  kind: symptom
  background: 0.003
  wordings:
    - "{drug|alcohol|opioid} cravings"
    - urge to use drugs
    - drug-seeking
    - early refills

substance-tolerance:
  name: Tolerance to a substance
  kind: symptom
  background: 0.002
  wordings:
    - needs more same effect
    - "{increasing|escalating} {amounts|doses} {alcohol|drug|opioids}"
    - "{drink|alcohol} hardly affects"
    - "needs more {same effect|get high|get drunk}"

suicidal-ideation:
  name: Suicidal ideation
  hpo: HP:0031589
  kind: symptom
  background: 0.002
  wordings:
    - better off dead
    - better off {without him|without her}
    - ending it all
    - life not worth living
    - suicidal
    - thoughts {death|self-harm|ending life|killing}
    - wishes {he|she} would not wake up
    - "{end|take} own life"
    - "{kill|harm} {himself|herself}"
    - "{thoughts|thinking|attempt|plan} suicide"
    - "{wishes|wants} {dead|die}"
    - thoughts of {killing|harming|hurting} myself
    - thoughts of hurting himself
    - thoughts of hurting herself
    - thinking of {killing|harming|hurting} myself
    - thinking of hurting himself
    - thinking of hurting herself
    - "{thinking|wants} of ending life"
    - SI

suicide-attempt:
  name: Tried to end one's life
  kind: history
  background: 0.003
  wordings:
    - "tried to kill {himself|herself|myself}"
    - suicide note
    - suicidal gesture

symptoms-at-home-and-school:
  name: Behavior problems at school
  kind: history
  background: 0.002
  wordings:
    - "teacher {complains|concerned}"
    - disruptive in class
    - both home and school
    - "both {home|house} and {school|class}"

thought-disorder:
  name: Formal thought disorder
  hpo: HP:0025769
  is_a: [psychosis]
  kind: sign
  background: 0.001
  wordings:
    - "{loose|loosening} associations"
    - "tangential {speech|thought}"
    - derailment
    - thought blocking
    - word salad
    - loose associations
    - "{tangential|circumstantial} {thought|thinking|speech}"
    - "speech {hard|difficult} to follow"
    - "{rambling|illogical} speech"

trauma-avoidance:
  name: Avoidance of reminders
  kind: symptom
  background: 0.0005
  wordings:
    - "avoids {reminders|talking about it|driving since}"
    - "avoids {driving since accident|driving since crash|talking about accident|place accident|talking about event}"
    - "{refuses|unwilling} to talk about {crash|accident|war|attack|assault|deployment}"
    - "avoids {intersection|fireworks|war movies}"
    - "detour avoid {scene|site}"

traumatic-event:
  name: Exposure to a terrifying event
  kind: history
  background: 0.005
  wordings:
    - "traumatic {event|experience}"
    - "{sexual assault|raped}"
    - "witnessed {death|shooting|explosion|killing}"
    - "combat {exposure|trauma}"
    - domestic violence
    - "{serious|horrific|fatal} car {crash|accident} months ago"
    - "witnessed {killing|shooting|explosion}"
    - "{saw|watched} {friend|comrade|buddy} {die|killed}"
    - "{held|robbed} at {gunpoint|knifepoint}"
    - roadside bomb

unexplained-symptoms:
  name: Many symptoms with negative workups
  kind: history
  background: 0.002
  wordings:
    - medically unexplained
    - multiple somatic complaints
    - "extensive workup {negative|unrevealing}"
    - seen {many|numerous} doctors
    - seen {many|multiple|numerous} specialists
    - seen {many|multiple|numerous} physicians
    - doctor shopping

unstable-relationships:
  name: "Unstable, intense relationships"
  kind: symptom
  background: 0.001
  wordings:
    - "{stormy|tumultuous|chaotic|unstable} relationships"
    - devalues

visual-hallucinations:
  name: Visual hallucinations
  hpo: HP:0002367
  is_a: [hallucinations]
  kind: symptom
  background: 0.001
  wordings:
    - picking at {air|sheets}
    - sees {things|people|insects|bugs|animals|children} {not there|room|wall|crawling}
    - "{insects|bugs|spiders|ants|snakes|rats} {crawling|on walls}"
    - seeing things

wants-to-quit-smoking:
  name: Unable to stop smoking
  kind: symptom
  background: 0.003
  wordings:
    - failed attempts to quit smoking
    - cigarette cravings
    - smokes within minutes of waking

work-exhaustion:
  name: Exhaustion and cynicism about work
  is_a: [psychosocial-stress]
  kind: symptom
  background: 0.004
  wordings:
    - "{burned|burnt} out at work"
    - "{dread|dreading} going to work"
    - "cynical about {job|work}"
    - overworked
    - running on empty work
    - "stopped caring about {job|patients|work}"

worry-about-sleep:
  name: Worry about sleep
  kind: symptom
  background: 0.001
  wordings:
    - watches clock
    - dreads bedtime
    - "{anxious|frustrated} about sleeping"
