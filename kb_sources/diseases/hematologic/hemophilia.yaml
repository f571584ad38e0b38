# yaml-language-server: $schema=../../schema/disease.json
name: Hemophilia
synonyms:
  - Christmas disease
  - factor IX deficiency
  - factor VIII deficiency
  - hemophilia A
  - hemophilia B
mondo: MONDO:0018660
icd10cm: [D66, D67]
icd9cm: ["286.0", "286.1"]
urgency: urgent
course: relapsing
causes:
  intracerebral-hemorrhage: 0.02
  iron-deficiency-anemia: 0.08
  subdural-hematoma: 0.01
risks:
  family-bleeding: 90
  family-hemophilia: 900
  family-similar-illness: 5
  head-trauma: 2
  recent-dental-procedure: 10
  recent-surgery: 2
  recent-trauma: 6
  recent-vaccination: 2
findings:
  anemia: 0.2
  ankle-pain: 0.2
  arm-pain: 0.025
  bleeding-tendency: 0.985
  blood-transfusion: 0.025
  bruising: 0.8
  course-days: 0.2
  course-hours: 0.5
  course-months: 0.2
  course-weeks: 0.025
  elbow-pain: 0.2
  episodic-course: 0.2
  epistaxis: 0.2
  flank-pain: 0.025
  gait-disturbance: 0.2
  gi-bleeding: 0.025
  gum-bleeding: 0.2
  hemarthrosis: 0.8
  hematuria: 0.2
  hip-pain: 0.025
  hot-joint: 0.2
  intracranial-hemorrhage: 0.025
  irritability: 0.025
  joint-contractures: 0.025
  joint-effusion: 0.2
  joint-pain: 0.5
  joint-space-narrowing: 0.025
  joint-swelling: 0.5
  joint-tenderness: 0.2
  knee-pain: 0.5
  knee-swelling: 0.5
  leg-pain: 0.2
  leg-warmth-erythema: 0.025
  low-factor-8-or-9: 0.985
  mixing-study-corrects: 0.8
  mixing-study-uncorrected: 0.025
  monoarthritis: 0.2
  muscle-atrophy: 0.025
  muscle-hematoma: 0.5
  muscle-swelling: 0.025
  muscle-tenderness: 0.025
  pain-on-passive-motion: 0.2
  pallor: 0.025
  prolonged-bleeding: 0.8
  prolonged-ptt: 0.985
  puncture-site-oozing: 0.2
  purpura: 0.025
  recurrent-joint-attacks: 0.2
  reduced-joint-motion: 0.5
  retroperitoneal-hematoma: 0.025
  skin-erythema: 0.025
  skin-warmth: 0.025
  symptoms-since-childhood: 0.5
  unable-to-bear-weight: 0.2
