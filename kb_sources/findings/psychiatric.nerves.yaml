# yaml-language-server: $schema=../schema/findings.json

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

formication:
  name: Formication
  kind: symptom
  background: 0.0003
  wordings:
    - "feels {bugs|insects} under skin"

persecutory-delusions:
  name: Persecutory delusions
  is_a: [delusions]
  kind: symptom
  background: 0.002
  wordings:
    - "believes being {followed|watched|poisoned|spied}"
    - "{plotting|conspiring} against"
    - ideas of reference
    - "suspicious of {others|neighbors|family}"
    - "{people|someone|they} out to get"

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

preserved-functioning:
  name: Daily life unimpaired by the illness
  kind: history
  background: 0.003
  wordings:
    - "{continues|performs} well at {work|job}"
    - "{social|occupational} functioning {preserved|unimpaired}"

thought-disorder:
  name: Formal thought disorder
  is_a: [psychosis]
  kind: sign
  background: 0.001
  wordings:
    - "{loose|loosening} associations"
    - "tangential {speech|thought}"
    - derailment
    - thought blocking
    - word salad

disorganized-behavior:
  name: Disorganized behavior
  kind: sign
  background: 0.001
  wordings:
    - grossly disorganized
    - inappropriate affect
    - "{giggling|laughing} to {himself|herself}"

negative-symptoms:
  name: Negative symptoms
  kind: sign
  background: 0.001
  wordings:
    - alogia
    - avolition
    - poverty of speech

psychosis-without-mood-episode:
  name: Psychosis between mood episodes
  kind: history
  background: 0.0001
  wordings:
    - "{hallucinations|delusions|voices} persist {when mood normal|absence mood symptoms|euthymic}"

elevated-mood:
  name: Elevated mood
  kind: symptom
  background: 0.001
  wordings:
    - "{euphoria|euphoric|elated}"
    - "{manic|hypomanic|mania}"
    - "expansive {mood|affect}"

grandiosity:
  name: Grandiosity
  kind: symptom
  background: 0.0005
  wordings:
    - grandiose
    - inflated self-esteem
    - "special {powers|mission}"

decreased-need-for-sleep:
  name: Decreased need for sleep
  kind: symptom
  background: 0.0005
  wordings:
    - "{energetic|rested} despite little sleep"
    - awake for days

pressured-speech:
  name: Pressured speech
  kind: sign
  background: 0.0008
  wordings:
    - "{rapid|fast} speech"
    - overly talkative
    - difficult to interrupt
    - "talks {nonstop|excessively}"

racing-thoughts:
  name: Racing thoughts
  kind: symptom
  background: 0.002
  wordings:
    - flight of ideas
    - "mind {races|racing}"

increased-energy:
  name: Increased energy or activity
  kind: symptom
  background: 0.001
  wordings:
    - increased goal-directed activity
    - "{boundless|excess} energy"
    - many new projects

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

hyperactivity:
  name: Hyperactivity
  kind: symptom
  background: 0.003
  wordings:
    - "hyperactive {child|boy|girl|behavior}"
    - constantly running around
    - "{unable|cannot} stay seated"
    - squirms
    - driven by motor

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

symptoms-at-home-and-school:
  name: Behavior problems at school
  kind: history
  background: 0.002
  wordings:
    - "teacher {complains|concerned}"
    - disruptive in class
    - both home and school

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

legal-problems:
  name: Trouble with the law
  kind: history
  background: 0.004
  wordings:
    - "{arrested by police|arrest record}"
    - "criminal {record|charges}"
    - DWI
    - probation officer

lack-of-remorse:
  name: Lack of remorse
  kind: sign
  background: 0.0003
  wordings:
    - remorseless
    - callous
    - disregard rights of others
    - blames victims

deceitfulness:
  name: Deceitfulness
  kind: symptom
  background: 0.0005
  wordings:
    - pathological lying
    - manipulative behavior
    - uses aliases

unstable-relationships:
  name: "Unstable, intense relationships"
  kind: symptom
  background: 0.001
  wordings:
    - "{stormy|tumultuous|chaotic|unstable} relationships"
    - devalues

fear-of-abandonment:
  name: Fear of abandonment
  kind: symptom
  background: 0.0005
  wordings:
    - "{afraid|terrified} being {left|abandoned}"
    - frantic when partner leaves

chronic-emptiness:
  name: Chronic emptiness
  kind: symptom
  background: 0.0005
  wordings:
    - "unstable {self-image|identity|sense of self}"

self-harm:
  name: Deliberate self-harm
  kind: symptom
  background: 0.002
  wordings:
    - self-injury
    - "{cuts|cutting} {wrists|forearms} cope"
    - self-inflicted
    - "superficial {cuts|scars} {wrists|forearms}"

suicide-attempt:
  name: Tried to end one's life
  kind: history
  background: 0.003
  wordings:
    - "tried to kill {himself|herself|myself}"
    - suicide note
    - suicidal gesture

obsessions:
  name: Obsessions
  kind: symptom
  background: 0.0008
  wordings:
    - "{obsessive|intrusive|unwanted} thoughts"
    - "fear {contamination|germs}"
    - need for symmetry

compulsions:
  name: Compulsions
  kind: symptom
  background: 0.0008
  wordings:
    - "{compulsive|ritualistic} {behavior|washing|checking|counting}"
    - rituals
    - "{repeatedly|constantly} {checks locks|washes hands}"
    - washes hands times a day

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

flashbacks:
  name: Flashbacks
  kind: symptom
  background: 0.0005
  wordings:
    - "{reliving|re-experiencing} {event|trauma|accident}"
    - "intrusive {memories|images}"

nightmares:
  name: Nightmares
  kind: symptom
  background: 0.003
  wordings:
    - "{bad|distressing|frightening} dreams"

trauma-avoidance:
  name: Avoidance of reminders
  kind: symptom
  background: 0.0005
  wordings:
    - "avoids {reminders|talking about it|driving since}"

hypervigilance:
  name: Hypervigilance
  kind: symptom
  background: 0.001
  wordings:
    - hypervigilant
    - always on guard
    - hyperarousal

emotional-numbing:
  name: Emotional numbing
  kind: symptom
  background: 0.001
  wordings:
    - "emotionally {numb|detached}"
    - estranged from others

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

feeling-on-edge:
  name: Feeling on edge
  is_a: [anxiety]
  kind: symptom
  background: 0.005
  wordings:
    - feels keyed up
    - feels overwhelmed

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

unexplained-symptoms:
  name: Many symptoms with negative workups
  kind: history
  background: 0.002
  wordings:
    - medically unexplained
    - multiple somatic complaints
    - "extensive workup {negative|unrevealing}"
    - "seen {many|multiple|numerous} {doctors|specialists|physicians}"
    - doctor shopping

feigned-illness:
  name: Evidence of induced or feigned illness
  kind: sign
  background: 0.0001
  wordings:
    - "{tampering|tampered} {sample|line|wound|thermometer}"
    - "{hidden|found} syringes belongings"
    - "{falsified|fabricated|feigned} symptoms"
    - "surreptitious {use|injection|ingestion}"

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

chronic-low-mood:
  name: Low mood for years
  is_a: [depressed-mood]
  kind: symptom
  background: 0.002
  wordings:
    - "{depressed|sad|down} for years"
    - "always been {sad|gloomy|depressed}"
    - "{chronic|longstanding} low mood"

poor-bonding:
  name: Difficulty bonding with the baby
  kind: symptom
  background: 0.0002
  wordings:
    - "{detached|uninterested} {baby|infant|newborn}"
    - "feels {bad|inadequate} mother"
    - thoughts harming baby

premenstrual-mood:
  name: Mood changes before menses
  is_a: [premenstrual-symptoms]
  kind: symptom
  background: 0.001
  wordings:
    - "{irritable|moody|tearful} before {period|menses}"
    - "premenstrual {irritability|dysphoria}"

fear-of-weight-gain:
  name: Fear of gaining weight
  kind: symptom
  background: 0.0005
  wordings:
    - "{afraid|fear} {fat|becoming fat}"
    - "{preoccupied|obsessed} {weight|calories|body shape}"

body-image-distortion:
  name: Distorted body image
  kind: symptom
  background: 0.0005
  wordings:
    - "{thinks|believes|feels} {fat|overweight} despite"
    - body dissatisfaction

food-restriction:
  name: Deliberate food restriction
  kind: symptom
  background: 0.001
  wordings:
    - "{restricts|restricting} {food|calories}"
    - "{strict|extreme} dieting"
    - counts calories

binge-eating:
  name: Binge eating
  kind: symptom
  background: 0.001
  wordings:
    - "{binges|bingeing} food"
    - loss of control eating
    - "eats {huge|large} amounts secret"

purging:
  name: Purging
  kind: symptom
  background: 0.0003
  wordings:
    - "makes {herself|himself|myself} {vomit|throw up}"
    - "laxative {abuse|misuse}"
    - self-induced vomiting

compulsive-exercise:
  name: Compulsive exercise
  kind: symptom
  background: 0.0003
  wordings:
    - "exercises {excessively|obsessively|hours daily}"
    - overexercising

russell-sign:
  name: Calluses on the knuckles
  kind: sign
  background: 0.0001
  wordings:
    - Russell sign
    - "{scars|abrasions|calluses} {knuckles|dorsum hand}"

substance-craving:
  name: Craving for a drug or alcohol
  kind: symptom
  background: 0.003
  wordings:
    - "{drug|alcohol|opioid} cravings"
    - urge to use drugs
    - drug-seeking
    - early refills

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

substance-tolerance:
  name: Tolerance to a substance
  kind: symptom
  background: 0.002
  wordings:
    - needs more same effect
    - "{increasing|escalating} {amounts|doses} {alcohol|drug|opioids}"

morning-drinking:
  name: Alcohol on waking
  kind: symptom
  background: 0.001
  wordings:
    - eye-opener
    - drinks steady nerves
    - "{alcohol|beer|vodka} first thing morning"

alcohol-blackouts:
  name: Memory blackouts from drinking
  kind: symptom
  background: 0.001
  wordings:
    - "{alcoholic|drinking} blackouts"
    - blacks out drinking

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

echolalia:
  name: Echolalia
  kind: sign
  background: 0.0003
  wordings:
    - echopraxia
    - "repeats {words|phrases} others"
    - verbigeration

lorazepam-response:
  name: Response to a lorazepam challenge
  kind: sign
  background: 0.0001
  wordings:
    - lorazepam challenge
    - "{speaking|moving} after lorazepam"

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

restricted-interests:
  name: Restricted interests and rigid routines
  kind: sign
  background: 0.0005
  wordings:
    - "lines up {toys|cars}"
    - insistence on sameness
    - upset change routine
    - "{fixated|narrow|restricted} interests"

sensory-sensitivity:
  name: Sensory sensitivities
  kind: symptom
  background: 0.001
  wordings:
    - "{sensitive|aversion} {textures|clothing tags}"
    - covers ears

overfriendly-personality:
  name: Overfriendly personality
  kind: sign
  background: 0.0001
  wordings:
    - cocktail party personality
    - "overly {friendly|sociable} strangers"
    - hypersociable

sleep-attacks:
  name: Sleep attacks
  is_a: [daytime-sleepiness]
  kind: symptom
  background: 0.0003
  wordings:
    - "irresistible {sleep|sleepiness}"
    - "falls asleep {suddenly|mid-conversation|while eating}"
    - refreshing naps

sleep-paralysis:
  name: Sleep paralysis
  kind: symptom
  background: 0.0005
  wordings:
    - "unable move {on waking|falling asleep}"

hypnagogic-hallucinations:
  name: Hallucinations at the edge of sleep
  kind: symptom
  background: 0.0003
  wordings:
    - "{hypnagogic|hypnopompic}"
    - "vivid {images|hallucinations} falling asleep"

sleep-onset-rem:
  name: Sleep-onset REM periods
  kind: costly-test
  background: 0.0001
  wordings:
    - SOREMP
    - "{short|reduced} {sleep|REM} latency"
    - "positive {MSLT|multiple sleep latency test}"

sleep-onset-insomnia:
  name: Lying awake at bedtime
  is_a: [insomnia]
  kind: symptom
  background: 0.01
  wordings:
    - takes hours to fall asleep
    - sleep-onset insomnia
    - lies awake

fragmented-sleep:
  name: Broken sleep
  is_a: [insomnia]
  kind: symptom
  background: 0.01
  wordings:
    - "{frequent|multiple} {awakenings|night wakings}"
    - wakes repeatedly

worry-about-sleep:
  name: Worry about sleep
  kind: symptom
  background: 0.001
  wordings:
    - watches clock
    - dreads bedtime
    - "{anxious|frustrated} about sleeping"

periodic-limb-movements:
  name: Leg kicks during sleep
  kind: symptom
  background: 0.0005
  wordings:
    - periodic limb movements
    - "legs {jerk|kick} sleep"

bruxism:
  name: Teeth grinding
  kind: symptom
  background: 0.003
  wordings:
    - bruxism
    - "{clenches|clenching} {jaw|teeth}"
    - grinds teeth
