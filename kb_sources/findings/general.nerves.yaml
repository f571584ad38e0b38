# yaml-language-server: $schema=../schema/findings.json

prolonged-fever:
  name: Fever for more than a week or two
  is_a: [fever]
  kind: symptom
  background: 0.003
  wordings:
    - fever of unknown origin
    - FUO
    - "{persistent|prolonged} fever"
    - "fever for {weeks|months}"

biphasic-fever:
  name: Biphasic illness
  is_a: [fever]
  kind: symptom
  background: 0.0003
  wordings:
    - "{biphasic|saddleback} fever"
    - "fever returned after {improving|remission}"

quotidian-fever:
  name: Daily spikes of fever
  is_a: [fever]
  kind: symptom
  background: 0.0005
  wordings:
    - quotidian
    - "evening {fever|rise of temperature}"
    - daily spiking fever

post-exertional-malaise:
  name: Post-exertional malaise
  is_a: [fatigue]
  kind: symptom
  background: 0.0005
  wordings:
    - "{crashes|wiped out} after {exertion|activity}"
    - exhausted days after activity

rapid-progression:
  name: Rapid progression
  is_a: [progressive-course]
  kind: symptom
  background: 0.01
  wordings:
    - "rapidly {progressive|worsening|deteriorated}"
    - fulminant course

progressive-course:
  name: Steadily progressive course
  kind: symptom
  background: 0.03
  wordings:
    - "progressively {worse|worsening|worsened}"
    - relentlessly progressive

symptoms-worse-at-night:
  name: Symptoms worse at night
  kind: symptom
  background: 0.01
  wordings:
    - nocturnal symptoms
    - mostly at night

worse-with-stress:
  name: Symptoms worse with stress
  kind: symptom
  background: 0.01
  wordings:
    - "{worse|triggered|aggravated} {stress|anxiety|excitement}"

worse-with-cold:
  name: Symptoms brought on by cold
  kind: symptom
  background: 0.003
  wordings:
    - "{worse|triggered|provoked} cold {weather|exposure}"
    - worse in winter

worse-standing:
  name: Symptoms worse when upright
  kind: symptom
  background: 0.004
  wordings:
    - "worse {standing|upright}"
    - "{relieved|better} lying flat"

seasonal-pattern:
  name: Seasonal symptoms
  kind: symptom
  background: 0.005
  wordings:
    - "every {spring|summer|autumn}"
    - "seasonal {pattern|flares}"

better-away-from-home:
  name: Symptoms that ease away from home or work
  kind: symptom
  background: 0.0003
  wordings:
    - "{improves|better} {away from home|away from work|on weekends|on vacation|fresh air}"

steroid-responsive:
  name: Improvement with corticosteroids
  kind: history
  background: 0.003
  wordings:
    - steroid-responsive
    - "{improved|responded} {steroids|methylprednisolone}"

severe-pain:
  name: Severe pain
  kind: symptom
  background: 0.02
  wordings:
    - "{excruciating|agonizing|unbearable} pain"
    - "pain {9|10} out of 10"

burning-pain:
  name: Burning or neuropathic pain
  kind: symptom
  background: 0.008
  wordings:
    - neuropathic pain
    - "{searing|scalding} pain"

decreased-activity:
  name: Less active than usual
  kind: symptom
  background: 0.01
  wordings:
    - "{decreased|reduced} {activity level|playfulness}"
    - less playful

garlic-odor:
  name: Garlic odor
  kind: sign
  background: 0.0001
  wordings:
    - "garlicky {breath|smell}"
    - smells of garlic

cholinergic-secretions:
  name: Profuse secretions
  kind: sign
  background: 0.0001
  wordings:
    - copious oral and bronchial secretions

intoxicated-appearance:
  name: Visibly under the influence
  kind: sign
  background: 0.004
  wordings:
    - acutely intoxicated

yawning:
  name: Frequent yawning
  kind: sign
  background: 0.0005
  wordings:
    - yawning
    - yawns

piloerection:
  name: Piloerection
  kind: sign
  background: 0.0002
  wordings:
    - gooseflesh
    - goose bumps
