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
    - "{death|died|passed away} {husband|wife|spouse}"
    - "{devastating|bad} news"
    - "{heated|intense} argument"
    - "{news|learned} {death|died|killed}"
    - "{robbery|frightening event}"

agitation:
  name: Agitation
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
  kind: symptom
  background: 0.001
  wordings:
    - "{avoids|afraid|fear} {crowds|public places|leaving house|leaving home|going out|public transportation}"
    - "{avoids|afraid} {subway|bus|malls|stores|supermarket}"

anhedonia:
  name: Anhedonia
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

anticipatory-anxiety:
  name: Fear of further attacks
  is_a: [anxiety]
  kind: symptom
  background: {rate: 0.00041001913520208555, basis: derived}
  wordings:
    - anticipatory anxiety
    - worries about next
    - "{worries|afraid|fears|dreads} {happen again|recur|next one}"
    - "{worry|fear|afraid|concerned} {another|next|future|more} {attack|episode}"

anxiety:
  name: Anxiety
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
  kind: symptom
  background: 0.005
  wordings:
    - abulia
    - apathetic
    - unmotivated
    - "{lack|loss|low} {motivation|initiative}"

crying-spells:
  name: Crying spells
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

delusions:
  name: Delusions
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

early-morning-awakening:
  name: Early morning awakening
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

emotional-lability:
  name: Emotional lability
  kind: symptom
  background: 0.006
  wordings:
    - labile {mood|affect}
    - mood {swings|lability|changes}
    - moody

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

fear-of-dying:
  name: Sense of impending doom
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

flat-affect:
  name: Flat affect or poor eye contact
  kind: sign
  background: 0.004
  wordings:
    - poor eye contact
    - "{blunted|constricted|restricted|flat} affect"
    - "{downcast|sad|dysphoric} affect"
    - "{little|minimal|limited|avoids} eye contact"

functional-impairment:
  name: Decline in work or school performance
  kind: history
  background: 0.01
  wordings:
    - missed work
    - "{falling|failing|declining|dropped} grades"
    - "{poor|declining|worsening|deteriorating} {work|school|job|academic} performance"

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

hallucinations:
  name: Hallucinations
  kind: symptom
  background: 0.003
  wordings:
    - hallucinating
    - "{hearing|hears} voices"
    - "{tactile|auditory} hallucinations"

hopelessness:
  name: Hopelessness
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

hypersomnia:
  name: Sleeping too much
  kind: symptom
  background: 0.005
  wordings:
    - hypersomnia
    - oversleeping
    - sleeps {11|12|13|14|15|16} hours
    - sleeps {more than usual|all day|most of day}

insomnia:
  name: Insomnia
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
  kind: symptom
  background: 0.015
  wordings:
    - angry outbursts
    - easily {angered|annoyed}
    - irritable
    - short-tempered
    - "{grumpy|snappy|ratty}"

muscle-tension:
  name: Muscle tension
  kind: symptom
  background: 0.006
  wordings:
    - feels tense
    - "{unable|difficulty} relax"

panic-attacks:
  name: Panic attacks
  is_a: [anxiety]
  kind: symptom
  background: 0.004
  wordings:
    - anxiety attacks
    - episodes {fear|anxiety}
    - panic
    - panicky
    - terrified
    - terror
    - "{intense|sudden|overwhelming} {fear|anxiety|terror}"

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
  kind: symptom
  background: 0.004
  wordings:
    - disorganized {thought|speech}
    - psychotic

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

social-withdrawal:
  name: Social withdrawal
  kind: symptom
  background: 0.006
  wordings:
    - avoids social
    - isolates {himself|herself}
    - social isolation
    - stays in {bed|room} all day
    - "{avoids|stopped seeing} friends"
    - "{he is|she is|seems|appears} withdrawn"
    - "{rarely|no longer} leaves {house|home|room}"
    - "{socially|become|more} withdrawn"
    - "{stopped|no longer} {spending time|going out|meeting} friends"

suicidal-ideation:
  name: Suicidal ideation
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

visual-hallucinations:
  name: Visual hallucinations
  is_a: [hallucinations]
  kind: symptom
  background: 0.001
  wordings:
    - picking at {air|sheets}
    - sees {things|people|insects|bugs|animals|children} {not there|room|wall|crawling}
    - "{insects|bugs|spiders|ants|snakes|rats} {crawling|on walls}"
    - seeing things
