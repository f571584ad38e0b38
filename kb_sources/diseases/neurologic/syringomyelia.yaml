# yaml-language-server: $schema=../../schema/disease.json
name: Syringomyelia
synonyms:
  - spinal cord syrinx
  - hydrosyringomyelia
  - syringobulbia
  - syringohydromyelia
mondo: MONDO:0017987
icd10cm: [G95.0]
expected: 0.000012
ages: {"<15": 0.6, 15-44: 1.7, 45-64: 1.1, 65+: 0.4}
usual_ages: {from: 11, to: 63}
urgency: routine
course: chronic
causes:
  charcot-arthropathy: 0.04
risks:
  known-spinal-cord-injury: 50
  neck-trauma: 6
  prior-meningeal-insult: 10
  prior-spine-surgery: 3
findings:
  allodynia: 0.17
  areflexia: 0.25
  arm-pain: 0.35
  arm-weakness: 0.62
  asymmetric-weakness: 0.3
  ataxia: 0.12
  babinski-sign: 0.22
  back-pain: 0.25
  burn-wound: 0.1
  burning-pain: 0.32
  claw-hand: 0.14
  cough-headache: 0.2
  course-days: 0.02
  course-months: 0.89
  course-weeks: 0.09
  dissociated-sensory-loss: 0.7
  distal-paresthesia: 0.5
  distal-weakness: 0.45
  dizziness: 0.14
  dysphagia: 0.08
  emg-denervation: 0.28
  facial-numbness: 0.08
  fasciculations: 0.12
  gait-disturbance: 0.3
  gradual-onset: 0.58
  hand-clumsiness: 0.32
  hand-numbness: 0.45
  hoarseness: 0.05
  horner-syndrome: 0.07
  hyperreflexia: 0.42
  hyporeflexia: 0.42
  leg-weakness: 0.28
  long-cord-lesion: 0.45
  lower-cranial-nerve-signs: 0.07
  muscle-atrophy: 0.45
  neck-pain: 0.45
  neuropathic-joint-destruction: 0.05
  nystagmus: 0.08
  occipital-headache: 0.25
  poor-wound-healing: 0.08
  progressive-course: 0.48
  scoliosis: 0.28
  sensory-level: 0.22
  sensory-loss: 0.8
  shoulder-pain: 0.28
  shoulder-swelling: 0.04
  spastic-gait: 0.17
  spasticity: 0.28
  sphincter-dysfunction: 0.12
  sweating: 0.1
  syrinx: 0.95
  tonsillar-descent: 0.55
  upper-back-pain: 0.2
  urinary-urgency: 0.14
  vibration-position-loss: 0.2
