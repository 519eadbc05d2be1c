from desktop_agent.desktop import ocr


def test_idle_threads_of_text_recognition_do_not_spin():
    engine = ocr._engine()
    for reader in (engine._load_det_model(), engine._load_rec_model()):
        options = reader.session.session.get_session_options()
        assert options.get_session_config_entry("session.intra_op.allow_spinning") == "0"
