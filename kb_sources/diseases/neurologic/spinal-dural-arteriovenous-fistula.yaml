# yaml-language-server: $schema=../../schema/disease.json
name: Spinal dural arteriovenous fistula
synonyms: [spinal dural AV fistula, Foix-Alajouanine syndrome, type I spinal arteriovenous malformation]
icd10cm: [G95.19]
expected: 0.000002
ages: {"<15": 0.03, 15-44: 0.25, 45-64: 1.6, 65+: 2.5}
usual_ages: {from: 41, to: 80}
sexes: {male: 4, female: 1}
urgency: urgent
course: chronic
findings:
  babinski-sign: 0.4
  back-pain: 0.4
  constipation: 0.4
  cord-flow-voids: 0.85
  course-days: 0.05
  course-hours: 0.03
  course-months: 0.8
  course-weeks: 0.12
  csf-high-protein: 0.55
  erectile-dysfunction: 0.3
  exertional-symptoms: 0.4
  fecal-incontinence: 0.2
  gait-disturbance: 0.85
  hyperreflexia: 0.55
  hyporeflexia: 0.3
  leg-numbness: 0.65
  leg-weakness: 0.92
  long-cord-lesion: 0.75
  neurogenic-claudication: 0.3
  paresthesia: 0.75
  progressive-course: 0.85
  radicular-pain: 0.3
  recurrent-falls: 0.2
  saddle-numbness: 0.3
  sensory-level: 0.4
  sensory-loss: 0.55
  spasticity: 0.3
  sphincter-dysfunction: 0.75
  spinal-cord-lesion: 0.92
  urinary-incontinence: 0.3
  urinary-retention: 0.4
  vibration-position-loss: 0.35
