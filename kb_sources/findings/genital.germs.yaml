ectopic-testis-seen:
  name: Testis outside the scrotum on imaging
  is_a: [undescended-testis]
  kind: costly-test
  sex: male
  background: 0.0002
  wordings:
    - "{ultrasound|MRI|laparoscopy} testis {inguinal|abdominal|pelvic}"
    - "testis {deep|internal|superficial} ring"

ischemic-cavernous-gas:
  name: Dark acidotic blood from the corpora
  kind: invasive
  sex: male
  background: 0.0001
  wordings:
    - "{cavernous|cavernosal|corporal} {acidosis|hypoxia}"
    - "{corporal|cavernosal|corpora} aspiration dark blood"
    - absent cavernosal flow

upper-pole-tenderness:
  name: Tenderness at the upper pole of the testis
  is_a: [testicular-pain]
  kind: sign
  sex: male
  background: 0.0001
  wordings:
    - "{tender|tenderness} {upper|superior} pole {testis|testicle}"
    - tender paratesticular nodule

dilated-pampiniform-veins:
  name: Dilated pampiniform veins on ultrasound
  is_a: [varicocele]
  kind: costly-test
  sex: male
  background: 0.001
  wordings:
    - "{ultrasound|Doppler} dilated pampiniform"
    - "{pampiniform|spermatic vein} reflux"

purulent-urethral-discharge:
  name: Purulent urethral discharge
  is_a: [urethral-discharge]
  kind: sign
  background: 0.0005
  wordings:
    - "{yellow|green|creamy|thick} {urethral|penile} discharge"
    - "purulent {penile|meatal} discharge"
    - "{yellow|green|purulent} discharge penis"

partner-with-sti:
  name: Partner with a sexually transmitted infection
  kind: history
  background: 0.002
  wordings:
    - "{partner|boyfriend|girlfriend} {diagnosed|treated|positive} {STI|STD|chlamydia|gonorrhea|trichomonas|herpes}"
    - "{STI|STD} exposure"
    - "exposed {STD|STI|chlamydia|gonorrhea}"
