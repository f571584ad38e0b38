# yaml-language-server: $schema=../../schema/disease.json
name: Spinal epidural hematoma
synonyms:
  - spontaneous spinal epidural hematoma
  - spinal hematoma
  - spinal extradural hemorrhage
icd10cm: [G95.19]
prior: 0.000004
ages: {"<15": 0.2, 15-44: 0.5, 45-64: 1.3, 65+: 3}
sexes: {male: 1.4, female: 1}
urgency: emergency
course: acute
causes:
  cauda-equina-syndrome: 0.15
risks:
  anticoagulant-use: 10
  antiplatelet-use: 3
  back-trauma: 15
  known-bleeding-disorder: 20
  prior-spine-surgery: 10
  recent-dural-puncture: 200
  thrombolytic-use: 20
findings:
  arm-weakness: 0.32
  babinski-sign: 0.28
  back-pain: 0.72
  cord-compression-on-imaging: 0.85
  course-days: 0.16
  course-hours: 0.82
  course-weeks: 0.02
  elevated-blood-pressure: 0.38
  hemiparesis: 0.14
  hyporeflexia: 0.38
  leg-numbness: 0.38
  leg-weakness: 0.78
  neck-pain: 0.42
  paresthesia: 0.58
  prolonged-pt: 0.28
  radicular-pain: 0.4
  rapid-progression: 0.42
  reduced-anal-tone: 0.22
  sensory-level: 0.58
  severe-pain: 0.65
  sphincter-dysfunction: 0.35
  spinal-cord-lesion: 0.28
  spinal-epidural-collection: 0.88
  spinal-tenderness: 0.32
  sudden-onset: 0.8
  symmetric-limb-weakness: 0.55
  unable-to-walk: 0.42
  upper-back-pain: 0.42
  urinary-retention: 0.48
